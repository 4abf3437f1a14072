known = "yes"
stray = "no"
