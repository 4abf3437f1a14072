//! The rows for what differs between releases.

rows! { CHANGES from 0;

NO_CHANGES_WITH_OUTPUTS "no-changes-with-outputs" Change Documented
    terraform "1.4.1.." opentofu ".." case "configurations/no-changes"
    "A plan with nothing to do says so even if it has outputs; before, it printed nothing.";

NULL_STRING_UNQUOTED "null-string-unquoted" Change Documented
    terraform "1.4.6.." opentofu ".." case "null-string/element-null-to-word"
    "A null in a list or map of strings prints as `null`, not as `\"null\"`.";

UNKNOWN_MAP_KEYS "unknown-map-keys" Change Documented
    terraform "1.4.6.." opentofu ".." case "unknown-map-keys/beside-known"
    "A new map key with an unknown value is printed instead of being left out.";

DYNAMIC_INNER_UNKNOWN "dynamic-inner-unknown" Change Documented
    terraform "1.4.6.." opentofu ".." case "dynamic-values/unknown-member"
    "An unknown inside a dynamic value prints as unknown, not as absent or null.";

DYNAMIC_INNER_SENSITIVE "dynamic-inner-sensitive" Change Documented
    terraform "1.4.6.." opentofu ".." case "dynamic-values/sensitive-member"
    "A sensitive member of a dynamic value is hidden instead of being printed in clear.";

DYNAMIC_ARRAY_DRIFT_FILTER "dynamic-array-drift-filter" Change Documented
    terraform "1.4.6.." opentofu ".." case "drift/inside-dynamic-array"
    "Drift in objects inside a dynamic array is narrowed to the members that the plan uses.";

UNKNOWN_REPLACE_MARKER "unknown-replace-marker" Change Documented
    terraform "1.4.6.." opentofu ".." case "replacement/null-to-unknown"
    "An unknown value that forces replacement is followed by `# forces replacement`.";

IMPORT "import" Change Documented
    terraform "1.5.0.." opentofu ".." case "configurations/imports"
    "Imports get comments, a body with nothing hidden, and a count in the summary.";

CHECK_READ_REASON "check-read-reason" Change Documented
    terraform "1.5.0.." opentofu ".." case "configurations/data-reads"
    "A data source in a `check` block says that it is read again to verify the check.";

STRING_INDEX_IN_PATH "string-index-in-path" Change Documented
    terraform "1.5.3.." opentofu ".." case "drift/string-index"
    "In drift, a reference such as `list[\"0\"]` selects element 0 instead of crashing.";

UNICODE_15_PRINTABLE "unicode-15-printable" Change Documented
    terraform "1.5.7.." opentofu ".." case "strings/unicode-14"
    "Characters new in Unicode 14 and 15 are not escaped. This follows the Go compiler: conda-forge's 1.5.7 has it, \
     and HashiCorp's builds have it from 1.6.0.";

FORGET "forget" Change Confirmed
    terraform "1.7.0.." opentofu "1.7.0.." case "configurations/forget"
    "A resource can leave the state without being destroyed.";

EXACT_NUMBERS "exact-numbers" Change Confirmed
    terraform "1.7.4.." opentofu "1.7.0.." case "numbers/beyond-float"
    "Numbers are printed and compared as written, not rounded to 64-bit floats.";

JSON_TRAILING_TEXT "json-trailing-text" Change Confirmed
    terraform "1.7.4..1.8.1" opentofu "1.7.0.." case "strings/json-trailing-text"
    "A string that only starts with JSON prints as that JSON, and the rest is dropped.";

SAME_LENGTH_BY_POSITION "same-length-by-position" Change Confirmed
    terraform "1.8.0.." opentofu "" case "lists/shifted"
    "Lists of equal length that are not merely reordered are compared position by position.";

SAME_LENGTH_LINES "same-length-lines" Change Confirmed
    terraform "1.8.0.." opentofu "" case "strings/same-line-count"
    "Strings with equally many lines that are not merely reordered are compared line by line.";

EMPTY_STRING_BY_SCHEMA "empty-string-by-schema" Change Confirmed
    terraform "1.8.0.." opentofu "" case "null-string/empty-beside-both"
    "`\"\"` counts as null wherever the schema could be a legacy provider's; before, in every block's own attributes.";

UNKNOWN_BLOCKS_PARENT_SCHEMA "unknown-blocks-parent-schema" Change Confirmed
    terraform "1.9.0.." opentofu "1.9.0.." case "unknown-blocks/list-with-old"
    "Unknown blocks are mentioned at all. Without `unknown-blocks` they print as one block with their parent's \
     attributes, and crash if a name clashes.";

NULL_TO_UNKNOWN_BLOCK_COUNTED "null-to-unknown-block-counted" Change Confirmed
    terraform "1.9.0.." opentofu "" case "unknown-blocks/single-without-old"
    "A null block that becomes unknown is counted as a hidden block instead of being dropped.";

UNKNOWN_BLOCKS "unknown-blocks" Change Confirmed
    terraform "1.9.6.." opentofu "" case "unknown-blocks/list-with-old"
    "Unknown blocks print as `NAME (known after apply)`, followed by the old blocks as deleted.";

UNKNOWN_REPLACE_MARKER_ONCE "unknown-replace-marker-once" Change Confirmed
    terraform "1.9.6.." opentofu "" case "replacement/zero-to-unknown"
    "The old value of an unknown no longer repeats `# forces replacement`.";

NULL_TO_UNKNOWN_CRASH "null-to-unknown-crash" Change Confirmed
    terraform "..1.9.6" opentofu ".." case "null-to-unknown/element-in-context"
    "Printing a null element that becomes unknown crashes.";

WRITE_ONLY "write-only" Change Confirmed
    terraform "1.11.0.." opentofu "" case "write-only/create"
    "A write-only attribute prints as `(write-only attribute)`, and is hidden in an update.";

ACTIONS "actions" Change Confirmed
    terraform "1.14.0.." opentofu "" case "configurations/actions"
    "Action invocations are listed and counted.";

SUMMARY_RESET "summary-reset" Change Confirmed
    terraform "1.14.0.." opentofu "" case "configurations/modules"
    "In colour, the summary's last reset code follows `Plan:` instead of the line's end.";

MISMATCHED_PATH_STEP "mismatched-path-step" Change Confirmed
    terraform "1.14.8.." opentofu "1.7.9..1.8.0 1.8.10..1.9.0 1.9.2..1.10.0 1.10.3.." case "drift/number-into-map"
    "A reference or a replace path with a number into a map, or a word into a list, selects nothing instead of \
     crashing.";

WHOLE_NUMBERS_STORED_EXACTLY "whole-numbers-stored-exactly" Planning Confirmed
    terraform "1.9.0.." opentofu "1.9.0.." case "generated/numbers/two-to-64.create"
    "A whole number beyond 64-bit integers survives the plan file, even if a float holds it exactly.";

SCHEMA_MARKS_STORED "schema-marks-stored" Planning Confirmed
    terraform "1.8.0.." opentofu "1.7.0.." case "schema-sensitive/also-marked-in-configuration"
    "The state lists the schema's sensitive attributes too, so marking one of them again is no update.";

SCHEMA_MARKS_INSIDE_SETS "schema-marks-inside-sets" Planning Confirmed
    terraform "" opentofu "1.7.0.." case "schema-sensitive/replaced-set-of-blocks"
    "In a replacement, the schema's sensitive attributes inside a set are hidden one by one, not the whole set.";

MARKED_OBJECT_UPDATED "marked-object-updated" Planning Confirmed
    terraform "1.9.0..1.10.0" opentofu "" case "schema-sensitive/beside-marked-object"
    "Adding the schema's marks copies a marked object's mark to its attributes, so an unchanged resource is updated.";

SENSITIVE_DYNAMIC_BLOCKS "sensitive-dynamic-blocks" Planning Confirmed
    terraform "1.10.0.." opentofu "1.9.0.." case "sensitive-blocks/element-becomes-sensitive"
    "A `dynamic` block accepts a sensitive `for_each`, which can make a block in a list sensitive.";

RELEVANT_PATHS_BY_TYPE "relevant-paths-by-type" Planning Confirmed
    terraform "1.13.0.." opentofu "" case "drift/inside-dynamic-array"
    "A reference's steps are converted to what the schema takes, and end at a dynamic value: all its drift is shown.";

NULL_NESTED_ELEMENT_CRASH "null-nested-element-crash" Planning Confirmed
    terraform ".." opentofu ".." case "schema-sensitive/null-nested-element"
    "A null element crashes the plan if its nested attribute holds a sensitive or write-only one.";

PRODUCT_NAME "product-name" Change Confirmed
    terraform "" opentofu ".." case "configurations/modules"
    "The fixed text says OpenTofu and `tofu`.";

TAINTED_WORDING "tainted-wording" Change Confirmed
    terraform "" opentofu ".." case "replacement/tainted"
    "A tainted resource `is tainted, so it must be replaced`.";

TOFU_FORGET "tofu-forget" Change Confirmed
    terraform "" opentofu "1.7.0.." case "configurations/forget"
    "A forgotten resource has a legend line, its own wording, and its whole body without symbols.";

FORGET_COUNT "forget-count" Change Confirmed
    terraform "" opentofu "1.10.0.." case "configurations/forget"
    "The summary counts forgotten resources.";

LEGEND_CURRENT_PLANNED "legend-current-planned" Change Confirmed
    terraform "" opentofu "1.11.0.." case "configurations/modules"
    "The legend says `update in-place (current -> planned)`.";

PAIR_MULTILINE_ELEMENTS "pair-multiline-elements" Change Confirmed
    terraform "" opentofu "1.11.0.." case "lists/multi-line-elements"
    "List elements that are multi-line strings with a line in common print as one edited string.";

PAIR_ON_INSERT "pair-on-insert" Change Confirmed
    terraform "" opentofu "1.11.0.." case "lists/object-inserted-first"
    "An object inserted into a list prints as an edit of every later element into its neighbour.";

ENABLED_FALSE_REASON "enabled-false-reason" Change Confirmed
    terraform "" opentofu "1.11.0.." case "configurations/enabled-false"
    "A delete caused by `enabled = false` says so.";

TOFU_WRITE_ONLY "tofu-write-only" Change Confirmed
    terraform "" opentofu "1.11.0.." case "write-only/update"
    "A write-only attribute takes its parent's action, updates included; in a nested attribute, it does so at random.";

WRITE_ONLY_RANDOM_IN_BLOCKS "write-only-random-in-blocks" Change Documented
    terraform "" opentofu "1.11.0..1.11.4" case "write-only/update"
    "A block's own write-only attributes print at random too: beside a change, each is either `~` or hidden.";
}
