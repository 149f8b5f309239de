"""The pages of the players' phones, in words."""
