"""The main window, and the players' one."""
