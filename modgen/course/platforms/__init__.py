"""One module for each course platform, which reads its download and writes its upload."""
