"""Taking pictures in, and drawing cameos. Pillow is imported only when one of those is done."""
