"""Adding what was found in a whisperer's notes to the campaign, or bringing up to date what is already there."""
