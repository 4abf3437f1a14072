title  = "A list grows"
schema = { name = string, ports = list(number) }
before = { name = "web", ports = [1, 2, 3] }
after  = { name = "api", ports = [1, 2, 3, 4] }
