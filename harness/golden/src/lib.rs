//! Internal to planproof: the corpus on disk, its goldens, and the offline check.
