"""The printouts of Our Guardian Devils, one to a module."""
