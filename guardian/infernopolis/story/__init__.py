"""A campaign in words: its sentences, reports, reference, prompts and sample."""
