"""One module of cases for each family of ops. Each has a function `cases` that yields them."""
