//! Internal to planproof: the case format, lowering, generators and the shrinker.
