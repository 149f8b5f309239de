"""Our Guardian Devils, by Jason A. Petrasko."""
