"""A request in, plain data out: what the commands and the API share. It has no framework, thread or file in it."""
