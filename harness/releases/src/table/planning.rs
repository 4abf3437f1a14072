//! Differences in the plan that releases make from the same input.

differences! { kind Planning, from super::terraform::END;

WHOLE_NUMBERS_STORED_EXACTLY "whole-numbers-stored-exactly" ReleasedBinary
    terraform "1.9.0.." opentofu "1.7.0.." case "generated/numbers/two-to-64.create"
    with "A whole number beyond 64-bit integers is stored exactly in the plan file."
    without "A whole number beyond 64-bit integers loses its last digits in the plan file, if a float can represent \
        it."
    wrong Without remedy "Keep such a number in a string.";

SCHEMA_MARKS_STORED "schema-marks-stored" ReleasedBinary
    terraform "1.8.0.." opentofu "1.8.0.." case "schema-sensitive/also-marked-in-configuration"
    with "The state records the attributes that the schema makes sensitive, so marking one again with `sensitive()` \
        is no update."
    without "The state does not record the attributes that the schema makes sensitive, so marking one again with \
        `sensitive()` is an update.";

SCHEMA_MARKS_INSIDE_SETS "schema-marks-inside-sets" ReleasedBinary
    terraform "" opentofu "1.8.0.." case "schema-sensitive/replaced-set-of-blocks"
    with "In a replacement, the attributes inside a set that the schema makes sensitive are hidden one by one."
    without "In a replacement, a whole set is hidden if the schema makes an attribute inside it sensitive.";

IMPORT_TAKES_MARKS "import-takes-marks" ReleasedBinary
    terraform "" opentofu "1.9.0.." case "imports/marked-in-configuration"
    with "An imported value is sensitive from the start if the configuration marks it, so the mark is no update."
    without "An imported value that the configuration marks as sensitive is updated to get that mark.";

IMPORTED_OBJECT_UPDATED "imported-object-updated" ReleasedBinary
    terraform "" opentofu "1.9.0..1.10.0" case "imports/sensitive-object"
    with "An imported resource is updated if the schema makes an object in it sensitive, even if nothing changes."
    without "An imported resource that does not change is only imported, even if it has a sensitive object."
    wrong With remedy "The update changes no value, so it is safe to apply.";

MARKED_OBJECT_UPDATED "marked-object-updated" ReleasedBinary
    terraform "1.9.0..1.10.0" opentofu "" case "schema-sensitive/beside-marked-object"
    with "An unchanged resource is updated if it has both a sensitive object and an attribute that the schema makes \
        sensitive."
    without "An unchanged resource is left alone, even if it has both a sensitive object and an attribute that the \
        schema makes sensitive."
    wrong With remedy "The update changes no value, so it is safe to apply.";

SENSITIVE_DYNAMIC_BLOCKS "sensitive-dynamic-blocks" ReleasedBinary
    terraform "1.10.0.." opentofu "1.9.0.." case "sensitive-blocks/element-becomes-sensitive"
    with "A `dynamic` block accepts a sensitive `for_each`, which can make one block in a list sensitive."
    without "A `dynamic` block refuses a sensitive `for_each`.";

RELEVANT_PATHS_BY_TYPE "relevant-paths-by-type" ReleasedBinary
    terraform "1.13.0.." opentofu "" case "drift/inside-dynamic-array"
    with "A reference is recorded with the kinds of steps that the schema takes, and ends at a dynamic value, so all \
        drift in that value is shown."
    without "A reference is recorded as it is written, so only the drift that it leads to inside a dynamic value is \
        shown.";

NULL_NESTED_ELEMENT_CRASH "null-nested-element-crash" ReleasedBinary
    terraform ".." opentofu ".." case "schema-sensitive/null-nested-element"
    with "Planning crashes on a null element of a nested attribute that contains a sensitive or write-only attribute."
    without "A null element of a nested attribute is planned, even if that attribute contains a sensitive or \
        write-only one."
    wrong With remedy "Remove the null elements, for example with `[for item in list : item if item != null]`."
    related "https://github.com/hashicorp/terraform/issues/36420";
}
