//! Internal to planproof: from a private plan to a redacted case.
