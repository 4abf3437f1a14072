//! Internal to planproof: planning configurations with several releases.
