"""An evening played on a printed log sheet, and how it comes back."""
