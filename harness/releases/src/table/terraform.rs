//! Changes to the text from one Terraform release to the next. OpenTofu inherited or repeated some of them.

differences! { kind Change, from 0;

NO_CHANGES_WITH_OUTPUTS "no-changes-with-outputs" SourceBuilt
    terraform "1.4.1.." opentofu ".." case "configurations/no-changes"
    with "A plan with nothing to do says `No changes.`, even if it has outputs."
    without "A plan with nothing to do prints no text at all if it has outputs."
    wrong Without remedy "Run `plan -detailed-exitcode`, which exits with 0 if there is nothing to do.";

NULL_STRING_UNQUOTED "null-string-unquoted" SourceBuilt
    terraform "1.4.6.." opentofu ".." case "null-string/element-null-to-word"
    with "A null in a list or map of strings prints as `null`."
    without "A null in a list or map of strings prints as `\"null\"`, exactly like the string."
    wrong Without remedy "Check the value in the output of `show -json`, which tells a null from a string.";

UNKNOWN_MAP_KEYS "unknown-map-keys" SourceBuilt
    terraform "1.4.6.." opentofu ".." case "unknown-map-keys/beside-known"
    with "A new map key with an unknown value prints as `(known after apply)`."
    without "A new map key with an unknown value is left out of the text."
    wrong Without remedy "Look for the new keys under `after_unknown` in the output of `show -json`."
    report "https://github.com/hashicorp/terraform/issues/33016";

DYNAMIC_INNER_UNKNOWN "dynamic-inner-unknown" SourceBuilt
    terraform "1.4.6.." opentofu ".." case "dynamic-values/unknown-member"
    with "An unknown inside a dynamic value prints as `(known after apply)`."
    without "An unknown inside a dynamic value is left out, or prints as null or as deleted."
    wrong Without remedy "Look under `after_unknown` in the output of `show -json` for what is not yet known.";

DYNAMIC_INNER_SENSITIVE "dynamic-inner-sensitive" SourceBuilt
    terraform "1.4.6.." opentofu ".." case "dynamic-values/sensitive-member"
    with "A sensitive member of a dynamic value prints as `(sensitive value)`."
    without "A sensitive member of a dynamic value is printed in clear."
    wrong Without remedy "Wrap the whole value in `sensitive()`, and replace the secret if the text was shared.";

DYNAMIC_ARRAY_DRIFT_FILTER "dynamic-array-drift-filter" SourceBuilt
    terraform "1.4.6.." opentofu ".." case "drift/inside-dynamic-array"
    with "Drift in objects inside a dynamic array is shown only for the members that the plan uses."
    without "All drift inside a dynamic array is shown, even in members that the plan does not use.";

REPLACE_PATHS_INTO_DYNAMIC "replace-paths-into-dynamic" SourceBuilt
    terraform "1.4.6.." opentofu ".." case "replacement/index-into-dynamic-object"
    with "A replace path is followed into a dynamic value, so a step of the wrong kind there crashes a release that \
        does not have `mismatched-path-step`."
    without "A replace path stops at a dynamic value, so no step below that can crash the program.";

UNKNOWN_REPLACE_MARKER "unknown-replace-marker" SourceBuilt
    terraform "1.4.6.." opentofu ".." case "replacement/null-to-unknown"
    with "An unknown value that forces replacement is followed by `# forces replacement`."
    without "An unknown value that forces replacement has no `# forces replacement`, unless its old value has one."
    wrong Without remedy "Read `replace_paths` in the output of `show -json` for what forces the replacement."
    report "https://github.com/hashicorp/terraform/issues/33041";

IMPORT "import" Documents
    terraform "1.5.0.." opentofu ".." case "configurations/imports"
    with "A resource that is imported gets a comment, a body with nothing hidden, and a count in the summary."
    without "There are no `import` blocks, so the text never mentions an import.";

CHECK_READ_REASON "check-read-reason" Documents
    terraform "1.5.0.." opentofu ".." case "configurations/data-reads"
    with "A data source in a `check` block says that it is read again to verify the check."
    without "There are no `check` blocks, so no data source gives one as its reason for being read.";

STRING_INDEX_IN_PATH "string-index-in-path" SourceBuilt
    terraform "1.5.3.." opentofu ".." case "drift/string-index"
    with "When drift is shown, a reference such as `list[\"0\"]` selects element 0."
    without "When drift is shown, a reference such as `list[\"0\"]` crashes the program."
    wrong Without remedy "Write the index as a number: `list[0]`."
    report "https://github.com/hashicorp/terraform/issues/33472"
    related "https://github.com/opentofu/opentofu/issues/3031";

UNICODE_15_PRINTABLE "unicode-15-printable" Documents
    terraform "1.6.0.." opentofu ".." case "strings/unicode-14"
    with "Characters that are new in Unicode 14 and 15 are printed as they are."
    without "Characters that are new in Unicode 14 and 15 are printed as escapes, such as `\\U0001fae0`, in \
        HashiCorp's builds.";

UNICODE_BY_COMPILER "unicode-by-compiler" Documents
    terraform "..1.6.0" opentofu "" case "strings/unicode-14"
    with "Whether characters that are new in Unicode 14 and 15 are escaped depends on the version of Go that built \
        the binary. HashiCorp's builds escape them, and conda-forge's 1.5.7 does not."
    without "Every build of the release escapes the same characters.";

FORGET "forget" ReleasedBinary
    terraform "1.7.0.." opentofu "1.7.0.." case "configurations/forget"
    with "A `removed` block can take a resource out of the state without destroying it, and the text says so."
    without "There are no `removed` blocks, so the text never says that a resource is forgotten.";

EXACT_NUMBERS "exact-numbers" ReleasedBinary
    terraform "1.7.4.." opentofu "1.7.0.." case "numbers/beyond-float"
    with "Numbers are printed and compared exactly as they are written."
    without "Numbers are rounded to 64-bit floats, so a long number prints wrongly and a small change to it is hidden."
    wrong Without remedy "Check the value in the output of `show -json`, or keep long numbers in strings."
    report "https://github.com/hashicorp/terraform/issues/34686";

JSON_TRAILING_TEXT "json-trailing-text" ReleasedBinary
    terraform "1.7.4..1.8.1" opentofu "1.7.0.." case "strings/json-trailing-text"
    with "A string that only starts with JSON prints as that JSON, and the rest of it is dropped."
    without "A string that only starts with JSON prints as an ordinary string."
    wrong With remedy "Check the value in the output of `show -json`, which has the whole string."
    report "https://github.com/hashicorp/terraform/issues/34954";

SAME_LENGTH_BY_POSITION "same-length-by-position" ReleasedBinary
    terraform "1.8.0.." opentofu "" case "lists/shifted"
    with "Two lists of equal length are compared position by position, unless one is the other reordered."
    without "Two lists of equal length are compared like any others, by finding the elements that they share.";

SAME_LENGTH_LINES "same-length-lines" ReleasedBinary
    terraform "1.8.0.." opentofu "" case "strings/same-line-count"
    with "Two strings with equally many lines are compared line by line, unless the lines are only reordered."
    without "Two strings with equally many lines are compared like any others, by finding the lines that they share.";

EMPTY_STRING_BY_SCHEMA "empty-string-by-schema" ReleasedBinary
    terraform "1.8.0.." opentofu "" case "null-string/empty-beside-both"
    with "`\"\"` counts as null only where the schema could be that of a provider built with the legacy SDK."
    without "`\"\"` counts as null in every attribute of a resource or block, whatever the schema, so it is hidden \
        or prints as null."
    wrong Without remedy "Check the value in the output of `show -json`, which tells `\"\"` from null."
    related "https://github.com/hashicorp/terraform/issues/31887";

UNKNOWN_BLOCKS_PARENT_SCHEMA "unknown-blocks-parent-schema" ReleasedBinary
    terraform "1.9.0.." opentofu "1.9.0.." case "unknown-blocks/list-with-old"
    with "Blocks that are unknown until apply are mentioned. Unless the release also has `unknown-blocks`, they \
        print as one block with their parent's attributes, and crash if a name clashes."
    without "Blocks that are unknown until apply are not mentioned, so the old blocks seem simply to be deleted."
    wrong Without remedy "Look for the blocks under `after_unknown` in the output of `show -json`.";

NULL_TO_UNKNOWN_BLOCK_COUNTED "null-to-unknown-block-counted" ReleasedBinary
    terraform "1.9.0.." opentofu "" case "unknown-blocks/single-without-old"
    with "A null block that becomes unknown is counted among the hidden blocks."
    without "A null block that becomes unknown is neither shown nor counted.";

UNKNOWN_BLOCKS "unknown-blocks" ReleasedBinary
    terraform "1.9.6.." opentofu "" case "unknown-blocks/list-with-old"
    with "Unknown blocks print as `NAME (known after apply)`, followed by the old blocks as deleted."
    without "Unknown blocks are left out, or print as one block with their parent's attributes, which can crash."
    wrong Without remedy "Look for the blocks under `after_unknown` in the output of `show -json`, or apply first \
        what their `for_each` depends on."
    report "https://github.com/hashicorp/terraform/issues/35556"
    related "https://github.com/opentofu/opentofu/issues/4256";

UNKNOWN_REPLACE_MARKER_ONCE "unknown-replace-marker-once" ReleasedBinary
    terraform "1.9.6.." opentofu "" case "replacement/zero-to-unknown"
    with "When a value becomes unknown, its old value is not followed by `# forces replacement`."
    without "When a value becomes unknown and forces replacement, its old value is followed by `# forces \
        replacement`, in the middle of the line.";

NULL_TO_UNKNOWN_CRASH "null-to-unknown-crash" ReleasedBinary
    terraform "..1.9.6" opentofu ".." case "null-to-unknown/element-in-context"
    with "Printing a null element that becomes unknown crashes the program."
    without "A null element that becomes unknown is printed without a crash."
    wrong With remedy "Give the element a value other than null, or apply first what it depends on, with `-target`."
    report "https://github.com/hashicorp/terraform/issues/35630";

WRITE_ONLY "write-only" ReleasedBinary
    terraform "1.11.0.." opentofu "" case "write-only/create"
    with "A write-only attribute prints as `(write-only attribute)`, and is hidden in an update."
    without "A write-only attribute is left out like any null attribute, unless the release has `tofu-write-only`.";

ACTIONS "actions" ReleasedBinary
    terraform "1.14.0.." opentofu "" case "configurations/actions"
    with "Invocations of actions are listed, and counted in the summary."
    without "There are no `action` blocks, so the text never lists an action.";

SUMMARY_RESET "summary-reset" ReleasedBinary
    terraform "1.14.0.." opentofu "" case "configurations/modules"
    with "In colour, the last reset code of the summary follows `Plan:`."
    without "In colour, the last reset code of the summary follows the end of its line.";

MISMATCHED_PATH_STEP "mismatched-path-step" ReleasedBinary
    terraform "1.14.8.." opentofu "1.7.9..1.8.0 1.8.10..1.9.0 1.9.2..1.10.0 1.10.3.." case "drift/number-into-map"
    with "A reference or a replace path with a number into a map, or a word into a list, selects nothing."
    without "A reference or a replace path with a number into a map, or a word into a list, crashes the program."
    wrong Without remedy "Index maps with strings and lists with numbers: `map[\"0\"]`, `list[0]`.";

ACTION_ADDRESS "action-address" SourceBuilt
    terraform "1.16.0.." opentofu "" case "plans/action-address"
    with "Each `action` block has a comment with the action's address above it."
    without "An `action` block has no comment of its own, so two instances of one action look alike.";

ACTION_CALLER "action-caller" SourceBuilt
    terraform "1.16.0.." opentofu "" case "plans/action-caller"
    with "An action that is invoked directly says which resource calls it, if one does."
    without "An action that is invoked directly never names a calling resource.";

CREATE_THEN_FORGET_COUNTED "create-then-forget-counted" SourceBuilt
    terraform "1.16.0.." opentofu "" case "plans/create-then-forget-counted"
    with "A resource that is created and whose old object is then forgotten counts as an addition in the summary."
    without "A resource that is created and whose old object is then forgotten is not counted in the summary."
    wrong Without remedy "Add each resource with the symbol `+/.` to the number of resources to add.";
}
