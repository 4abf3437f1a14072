//! What is wrong in the text of the newest Terraform. The faithful text has none of these faults.

differences! { kind Fault, from super::opentofu::END;

SECRET_COPIES "secret-copies" ReleasedBinary
    terraform ".." opentofu ".." case "faults/secret-copies"
    with "A value that is marked sensitive in one attribute prints in clear where another attribute contains a copy \
        of it."
    without "A copy of a sensitive value is hidden like the value itself."
    wrong With remedy "Keep this text out of logs and pull requests, or share the text of `planproof render --as \
        faithful`. If it was shared already, replace the secret."
    report "https://github.com/hashicorp/terraform/issues/35609";

SCHEMA_SECRET_UNMARKED "schema-secret-unmarked" ReleasedBinary
    terraform ".." opentofu ".." case "faults/schema-secret-unmarked"
    with "In a map of blocks that contain a dynamic value, attributes that the schema marks sensitive print in clear."
    without "Attributes that the schema marks sensitive are hidden in every kind of block."
    wrong With remedy "Wrap the value in `sensitive()`, and replace the secret if the text was shared.";

FALSE_UNMARKING_WARNING "false-unmarking-warning" ReleasedBinary
    terraform ".." opentofu ".." case "faults/false-unmarking-warning"
    with "When an object becomes unknown, a warning says that its sensitive attributes will no longer be sensitive, \
        although the schema keeps them so."
    without "When an object becomes unknown, there is no warning about attributes that the schema keeps sensitive."
    wrong With remedy "Pay no attention to the warning: the attribute stays sensitive."
    related "https://github.com/hashicorp/terraform-provider-vault/issues/1771";

MARKER_LOST_IN_DYNAMIC "marker-lost-in-dynamic" ReleasedBinary
    terraform ".." opentofu ".." case "faults/marker-lost-in-dynamic"
    with "A dynamic value that forces replacement gets no `# forces replacement`."
    without "A dynamic value that forces replacement is followed by `# forces replacement`."
    wrong With remedy "Read `replace_paths` in the output of `show -json` for what forces the replacement.";

MARKER_LOST_BESIDE_JSON "marker-lost-beside-json" ReleasedBinary
    terraform ".." opentofu ".." case "faults/marker-lost-beside-json"
    with "A string that forces replacement gets no `# forces replacement` if it becomes JSON, or stops being JSON."
    without "A string that becomes JSON, or stops being JSON, is followed by `# forces replacement` if it does so."
    wrong With remedy "Read `replace_paths` in the output of `show -json` for what forces the replacement.";

MARKER_LOST_WITHOUT_ELEMENTS "marker-lost-without-elements" ReleasedBinary
    terraform ".." opentofu ".." case "faults/marker-lost-without-elements"
    with "A nested set or map leaves `# forces replacement` to its elements, so there is none when it is empty."
    without "A nested set or map that forces replacement has `# forces replacement` even when it is empty."
    wrong With remedy "Read `replace_paths` in the output of `show -json` for what forces the replacement.";

MARKER_LOST_WITHOUT_LINE "marker-lost-without-line" ReleasedBinary
    terraform ".." opentofu ".." case "faults/marker-lost-without-line"
    with "Nothing says why a resource is replaced when the value that forces it has no line of its own: it is inside \
        a sensitive or unknown value, or counts as unchanged, as a write-only attribute does."
    without "The text names the value that forces a replacement, even if that value has no line of its own."
    wrong With remedy "Read `replace_paths` in the output of `show -json` for what forces the replacement."
    report "https://github.com/hashicorp/terraform/issues/36097";

EMPTY_UPDATE "empty-update" ReleasedBinary
    terraform ".." opentofu ".." case "faults/empty-update"
    with "A resource whose values print alike before and after is `updated in-place`, with no change and no \
        explanation."
    without "A resource that is updated although its values print alike has a comment that says so."
    wrong With remedy "Compare `before_sensitive` with `after_sensitive` in the output of `show -json`. If they are \
        equal too, a type has probably changed."
    related "https://github.com/hashicorp/terraform/issues/33597";

OUTPUT_UPDATE_HIDDEN "output-update-hidden" ReleasedBinary
    terraform ".." opentofu ".." case "faults/output-update-hidden"
    with "An output that changes only in its sensitivity or its type is not listed, so the text may say `No changes.`"
    without "An output that changes only in its sensitivity or its type is listed."
    wrong With remedy "Run `plan -detailed-exitcode`, or read `output_changes` in the output of `show -json`."
    report "https://github.com/hashicorp/terraform/issues/31102"
    related "https://github.com/opentofu/opentofu/issues/2680";

EMPTY_STRING_BEFORE_UNKNOWN "empty-string-before-unknown" ReleasedBinary
    terraform "1.8.0.." opentofu "" case "faults/empty-string-before-unknown"
    with "In a value that becomes unknown, `\"\"` prints as null."
    without "In a value that becomes unknown, `\"\"` does not turn into null unless the attribute treats it so anyway."
    wrong With remedy "Check the value in the output of `show -json`, which tells `\"\"` from null."
    related "https://github.com/hashicorp/terraform/issues/31887";

EMPTY_SECRET_AS_NULL "empty-secret-as-null" ReleasedBinary
    terraform "1.8.0.." opentofu "" case "faults/empty-secret-as-null"
    with "A sensitive `\"\"` counts as null, so setting or unsetting it looks like no change, or like a change of \
        mark."
    without "A sensitive `\"\"` is treated like any other `\"\"`."
    wrong With remedy "Check the value in the output of `show -json`, which tells `\"\"` from null."
    related "https://github.com/hashicorp/terraform/issues/31887";

EMPTY_ELEMENT_AS_NULL "empty-element-as-null" ReleasedBinary
    terraform "1.8.0.." opentofu "" case "faults/empty-element-as-null"
    with "An element of a list, set, tuple or map that is `\"\"` prints as null."
    without "An element of a list, set, tuple or map that is `\"\"` prints as `\"\"`."
    wrong With remedy "Check the value in the output of `show -json`, which tells `\"\"` from null."
    related "https://github.com/hashicorp/terraform/issues/31887";

EMPTY_ATTRIBUTE_AS_NULL "empty-attribute-as-null" ReleasedBinary
    terraform "1.8.0.." opentofu "" case "faults/empty-attribute-as-null"
    with "An attribute that is `\"\"` counts as null inside lists and sets, even if the schema cannot be a legacy \
        provider's."
    without "An attribute that is `\"\"` is treated inside lists and sets as it is outside them."
    wrong With remedy "Check the value in the output of `show -json`, which tells `\"\"` from null."
    related "https://github.com/hashicorp/terraform/issues/31887";

NULL_TO_UNKNOWN_AS_ADDED "null-to-unknown-as-added" ReleasedBinary
    terraform ".." opentofu ".." case "faults/null-to-unknown-as-added"
    with "In a dynamic value, a null that becomes unknown prints as an addition, so a list seems to grow."
    without "In a dynamic value, a null that becomes unknown prints as a change from null."
    wrong With remedy "Look under `after_unknown` in the output of `show -json` for what is not yet known.";

NULL_TO_UNKNOWN_HIDDEN "null-to-unknown-hidden" ReleasedBinary
    terraform ".." opentofu ".." case "faults/null-to-unknown-hidden"
    with "A typed null element that becomes unknown counts as unchanged."
    without "A typed null element that becomes unknown prints as a change."
    wrong With remedy "Look under `after_unknown` in the output of `show -json` for what is not yet known.";

NULL_BLOCK_TO_UNKNOWN_HIDDEN "null-block-to-unknown-hidden" ReleasedBinary
    terraform ".." opentofu ".." case "faults/null-block-to-unknown-hidden"
    with "A block that is not set and becomes unknown is not shown."
    without "A block that is not set and becomes unknown is shown as `(known after apply)`."
    wrong With remedy "Look under `after_unknown` in the output of `show -json` for what is not yet known.";

REMOVED_BLOCK_AS_UPDATED "removed-block-as-updated" ReleasedBinary
    terraform ".." opentofu ".." case "faults/removed-block-as-updated"
    with "A block that is removed prints as updated, if the state marks a block in it as sensitive that is not set."
    without "A block that is removed prints as removed, whatever the state marks in it."
    wrong With remedy "Compare `before` with `after` in the output of `show -json`.";

UNKNOWN_NESTED_KEY_HIDDEN "unknown-nested-key-hidden" ReleasedBinary
    terraform ".." opentofu ".." case "faults/unknown-nested-key-hidden"
    with "A new element of a map of nested objects or blocks is left out if it is wholly unknown."
    without "A new element of a map of nested objects or blocks is shown even if it is wholly unknown."
    wrong With remedy "Look under `after_unknown` in the output of `show -json` for what is not yet known.";

NULL_ELEMENT_AS_ABSENT "null-element-as-absent" ReleasedBinary
    terraform ".." opentofu ".." case "faults/null-element-as-absent"
    with "A null in place of an object or a collection counts as no element at all, and prints as `{}` or `[]`."
    without "A null in place of an object or a collection prints as `null`."
    wrong With remedy "Read the change in the output of `show -json`, or of `planproof render --as faithful`.";

LOOKALIKE_MEMBERS_MERGED "lookalike-members-merged" ReleasedBinary
    terraform ".." opentofu ".." case "faults/lookalike-members-merged"
    with "New members of a set that are partly unknown are left out if they look like an old member."
    without "Every new member of a set is shown, even if it is partly unknown and looks like an old member."
    wrong With remedy "Look under `after_unknown` in the output of `show -json` for what is not yet known.";

HEREDOC_TRIMS_CHANGE "heredoc-trims-change" ReleasedBinary
    terraform ".." opentofu ".." case "faults/heredoc-trims-change"
    with "A multi-line string is trimmed, so a change to the whitespace at either end does not show."
    without "A change to the whitespace at either end of a multi-line string is shown."
    wrong With remedy "Read the change in the output of `show -json`, or of `planproof render --as faithful`."
    related "https://github.com/goauthentik/terraform-provider-authentik/issues/262";

RAW_CONTROL_CHARACTERS "raw-control-characters" ReleasedBinary
    terraform ".." opentofu ".." case "faults/raw-control-characters"
    with "A multi-line string or an import's ID is printed unescaped, so its control characters reach the terminal."
    without "Control characters in a multi-line string or an import's ID are printed as escapes."
    wrong With remedy "Do not trust what a terminal shows of this plan. Read the text of `planproof render --as \
        faithful`, which escapes the characters."
    related "https://github.com/hashicorp/terraform/issues/34378";

HEREDOC_LOSES_INDENTATION "heredoc-loses-indentation" ReleasedBinary
    terraform ".." opentofu ".." case "faults/heredoc-loses-indentation"
    with "A multi-line string loses the indentation of its first line, so the other lines seem to be nested in it."
    without "A multi-line string whose first line is indented is shown with that indentation."
    wrong With remedy "Read the string in the output of `show -json`, or of `planproof render --as faithful`.";

RAW_INVISIBLE_CHARACTERS "raw-invisible-characters" ReleasedBinary
    terraform ".." opentofu ".." case "faults/raw-invisible-characters"
    with "Zero-width, tag and line-separator characters in a multi-line string or an import's ID are printed \
        unescaped, so different lines look equal."
    without "Invisible characters in a multi-line string or an import's ID are printed as escapes."
    wrong With remedy "Read the text of `planproof render --as faithful`, which escapes the characters, and remove \
        any that are not meant to be there.";

HEREDOC_NULL_AS_LINE "heredoc-null-as-line" ReleasedBinary
    terraform ".." opentofu ".." case "faults/heredoc-null-as-line"
    with "A multi-line element that was or becomes null prints the null as a line of text."
    without "A multi-line element that was or becomes null prints as a change from or to `null`."
    wrong With remedy "Read the change in the output of `show -json`, or of `planproof render --as faithful`.";

JSON_DUPLICATE_KEYS "json-duplicate-keys" ReleasedBinary
    terraform ".." opentofu ".." case "faults/json-duplicate-keys"
    with "A JSON string keeps only the last of its duplicate keys, and a change to the others is called whitespace."
    without "A JSON string with duplicate keys prints as an ordinary string, with all its keys."
    wrong With remedy "Remove the duplicate keys, since programs disagree on which of them counts.";

JSON_LONE_SURROGATES "json-lone-surrogates" ReleasedBinary
    terraform ".." opentofu ".." case "faults/json-lone-surrogates"
    with "In a JSON string, every escape that is half of a surrogate pair prints alike, and a change from one to \
        another is called whitespace."
    without "A JSON string with half of a surrogate pair prints as an ordinary string, with its escapes."
    wrong With remedy "Remove the unpaired escapes, since programs disagree on what they mean.";

COLOUR_TAGS_IN_COMMENTS "colour-tags-in-comments" ReleasedBinary
    terraform ".." opentofu ".." case "faults/colour-tags-in-comments"
    with "A colour name in brackets, such as `[red]`, vanishes from an address or import ID, or becomes that colour."
    without "An address or an import ID is printed as it is, even if it contains a colour name in brackets."
    wrong With remedy "Read the address in the output of `show -json`, and avoid keys that contain a colour name in \
        brackets.";
}
