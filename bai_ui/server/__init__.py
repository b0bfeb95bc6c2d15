"""What the server does besides running pages: routes, start-up and workers."""
