"""Read the words and ruling lines in a picture of a page. OpenCV and the models are loaded on a cache miss only."""
