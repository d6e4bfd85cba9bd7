"""HTML, Markdown and XML, with the German laws that come in them."""
