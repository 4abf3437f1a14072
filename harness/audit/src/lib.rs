//! Internal to planproof: what a plan's text hides, misstates or leaks.
