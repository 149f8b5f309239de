"""Guardian: an unofficial table companion for Our Guardian Devils and Get Out of Infernopolis!"""

__version__ = "2.0.0"
