from_file  = [{ port = 80 }, { host = "web" }]
never_null = null
