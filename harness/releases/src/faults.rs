//! The rows for what is wrong in the newest Terraform's text. `faithful` lacks them all.

rows! { FAULTS from super::changes::CHANGES.len();

SECRET_COPIES "secret-copies" Fault Confirmed
    terraform ".." opentofu ".." case "faults/secret-copies"
    "A value that is marked sensitive in one attribute prints in clear where another attribute holds a copy of it.";
SCHEMA_SECRET_UNMARKED "schema-secret-unmarked" Fault Confirmed
    terraform ".." opentofu ".." case "faults/schema-secret-unmarked"
    "In a map of blocks that hold a dynamic value, attributes that the schema marks sensitive print in clear.";
FALSE_UNMARKING_WARNING "false-unmarking-warning" Fault Confirmed
    terraform ".." opentofu ".." case "faults/false-unmarking-warning"
    "When an object becomes unknown, a warning says that its sensitive attributes will no longer be sensitive, \
     although the schema keeps them so.";

MARKER_LOST_IN_DYNAMIC "marker-lost-in-dynamic" Fault Confirmed
    terraform ".." opentofu ".." case "faults/marker-lost-in-dynamic"
    "A dynamic value that forces replacement gets no `# forces replacement`.";
MARKER_LOST_BESIDE_JSON "marker-lost-beside-json" Fault Confirmed
    terraform ".." opentofu ".." case "faults/marker-lost-beside-json"
    "A string that becomes JSON, or stops being JSON, gets no `# forces replacement`.";
MARKER_LOST_WITHOUT_ELEMENTS "marker-lost-without-elements" Fault Confirmed
    terraform ".." opentofu ".." case "faults/marker-lost-without-elements"
    "A nested set or map leaves `# forces replacement` to its elements, so there is none when it is empty.";
MARKER_LOST_WITHOUT_LINE "marker-lost-without-line" Fault Confirmed
    terraform ".." opentofu ".." case "faults/marker-lost-without-line"
    "Nothing says why a resource is replaced when the value that forces it has no line of its own: it is inside a \
     sensitive or unknown value, or counts as unchanged, as a write-only attribute does.";

EMPTY_UPDATE "empty-update" Fault Confirmed
    terraform ".." opentofu ".." case "faults/empty-update"
    "A resource whose values print alike before and after is `updated in-place`, with no change and no explanation.";
OUTPUT_UPDATE_HIDDEN "output-update-hidden" Fault Confirmed
    terraform ".." opentofu ".." case "faults/output-update-hidden"
    "An output that changes only in its sensitivity or its type is not listed, so the text may say `No changes.`";

EMPTY_STRING_BEFORE_UNKNOWN "empty-string-before-unknown" Fault Confirmed
    terraform "1.8.0.." opentofu "" case "faults/empty-string-before-unknown"
    "In a value that becomes unknown, `\"\"` prints as null.";
EMPTY_SECRET_AS_NULL "empty-secret-as-null" Fault Confirmed
    terraform "1.8.0.." opentofu "" case "faults/empty-secret-as-null"
    "A sensitive `\"\"` counts as null, so setting or unsetting it looks like no change, or like a change of mark.";
EMPTY_ELEMENT_AS_NULL "empty-element-as-null" Fault Confirmed
    terraform "1.8.0.." opentofu "" case "faults/empty-element-as-null"
    "An element of a list, set, tuple or map that is `\"\"` prints as null.";
EMPTY_ATTRIBUTE_AS_NULL "empty-attribute-as-null" Fault Confirmed
    terraform "1.8.0.." opentofu "" case "faults/empty-attribute-as-null"
    "An attribute that is `\"\"` counts as null inside lists and sets, even if the schema cannot be a legacy \
     provider's.";

NULL_TO_UNKNOWN_AS_ADDED "null-to-unknown-as-added" Fault Confirmed
    terraform ".." opentofu ".." case "faults/null-to-unknown-as-added"
    "In a dynamic value, a null that becomes unknown prints as an addition, so a list seems to grow.";
NULL_TO_UNKNOWN_HIDDEN "null-to-unknown-hidden" Fault Confirmed
    terraform ".." opentofu ".." case "faults/null-to-unknown-hidden"
    "A typed null element that becomes unknown counts as unchanged.";
NULL_BLOCK_TO_UNKNOWN_HIDDEN "null-block-to-unknown-hidden" Fault Confirmed
    terraform ".." opentofu ".." case "faults/null-block-to-unknown-hidden"
    "A block that is not set and becomes unknown is not shown.";
UNKNOWN_NESTED_KEY_HIDDEN "unknown-nested-key-hidden" Fault Confirmed
    terraform ".." opentofu ".." case "faults/unknown-nested-key-hidden"
    "A new element of a map of nested objects or blocks is left out if it is wholly unknown.";
NULL_ELEMENT_AS_ABSENT "null-element-as-absent" Fault Confirmed
    terraform ".." opentofu ".." case "faults/null-element-as-absent"
    "A null in place of an object or a collection counts as no element at all, and prints as `{}` or `[]`.";
LOOKALIKE_MEMBERS_MERGED "lookalike-members-merged" Fault Confirmed
    terraform ".." opentofu ".." case "faults/lookalike-members-merged"
    "New members of a set that are partly unknown are left out if they look like an old member.";

HEREDOC_TRIMS_CHANGE "heredoc-trims-change" Fault Confirmed
    terraform ".." opentofu ".." case "faults/heredoc-trims-change"
    "A multi-line string is trimmed, so a change to the whitespace at either end does not show.";
RAW_CONTROL_CHARACTERS "raw-control-characters" Fault Confirmed
    terraform ".." opentofu ".." case "faults/raw-control-characters"
    "A multi-line string or an import's ID is printed unescaped, so its control characters reach the terminal.";
HEREDOC_NULL_AS_LINE "heredoc-null-as-line" Fault Confirmed
    terraform ".." opentofu ".." case "faults/heredoc-null-as-line"
    "A multi-line element that was or becomes null prints the null as a line of text.";
JSON_DUPLICATE_KEYS "json-duplicate-keys" Fault Confirmed
    terraform ".." opentofu ".." case "faults/json-duplicate-keys"
    "A JSON string keeps only the last of its duplicate keys, and a change to the others is called whitespace.";

COLOUR_TAGS_IN_COMMENTS "colour-tags-in-comments" Fault Confirmed
    terraform ".." opentofu ".." case "faults/colour-tags-in-comments"
    "A colour name in brackets, such as `[red]`, vanishes from an address or import ID, or becomes that colour.";
}
