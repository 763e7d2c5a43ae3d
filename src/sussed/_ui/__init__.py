"""The front ends: wording and drawing only. Only this package prints, or knows the name of a flag."""
