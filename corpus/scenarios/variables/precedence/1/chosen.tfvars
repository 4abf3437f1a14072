by_file   = "file"
by_option = "file"
