"""The pages for the teacher alone."""
