"""Cases, graders and baselines that measure the product."""
