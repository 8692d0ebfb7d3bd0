"""What several sheets share, so that they agree."""
