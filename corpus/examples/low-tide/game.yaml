format: 1
id: low-tide
title: Low Tide
summary: Once a year the sea goes out for nine miles, and the wreckers run out after it.
