//! Changes to the text that only OpenTofu made.

differences! { kind Change, from super::planning::END;

PRODUCT_NAME "product-name" ReleasedBinary
    terraform "" opentofu ".." case "configurations/modules"
    with "The text says `OpenTofu` and `tofu`."
    without "The text says `Terraform` and `terraform`.";

TAINTED_WORDING "tainted-wording" ReleasedBinary
    terraform "" opentofu ".." case "replacement/tainted"
    with "The comment on a tainted resource says `is tainted, so it must be replaced`."
    without "The comment on a tainted resource says `is tainted, so must be replaced`.";

TOFU_FORGET "tofu-forget" ReleasedBinary
    terraform "" opentofu "1.7.0.." case "configurations/forget"
    with "A forgotten resource has a line in the legend, OpenTofu's own comment, and its whole body without symbols."
    without "A forgotten resource has no line in the legend, and most of its body is hidden.";

FORGET_COUNT "forget-count" ReleasedBinary
    terraform "" opentofu "1.10.0.." case "configurations/forget"
    with "The summary counts forgotten resources."
    without "The summary does not count forgotten resources.";

LEGEND_CURRENT_PLANNED "legend-current-planned" ReleasedBinary
    terraform "" opentofu "1.11.0.." case "configurations/modules"
    with "The legend says `update in-place (current -> planned)`."
    without "The legend says `update in-place`.";

PAIR_MULTILINE_ELEMENTS "pair-multiline-elements" ReleasedBinary
    terraform "" opentofu "1.11.0.." case "lists/multi-line-elements"
    with "Two list elements that are multi-line strings with a line in common print as one edited string."
    without "A multi-line string that changes in a list is not paired with its old text by the lines that they share.";

PAIR_ON_INSERT "pair-on-insert" ReleasedBinary
    terraform "" opentofu "1.11.0.." case "lists/object-inserted-first"
    with "An object inserted into a list prints as an edit of every later element into its neighbour."
    without "An object inserted into a list prints as one new element.";

ENABLED_FALSE_REASON "enabled-false-reason" ReleasedBinary
    terraform "" opentofu "1.11.0.." case "configurations/enabled-false"
    with "A resource that is destroyed because of `enabled = false` gives that as its reason."
    without "There is no `enabled` argument, so no resource gives it as its reason for being destroyed.";

TOFU_WRITE_ONLY "tofu-write-only" ReleasedBinary
    terraform "" opentofu "1.11.0.." case "write-only/update"
    with "A write-only attribute gets the symbol of its parent, even in an update. Inside a nested attribute, it \
        does so at random."
    without "A write-only attribute is never shown as updated.";

WRITE_ONLY_RANDOM_IN_BLOCKS "write-only-random-in-blocks" Documents
    terraform "" opentofu "1.11.0..1.11.4" case "write-only/update"
    with "Beside a change, each write-only attribute of a block is shown with `~` or hidden, at random."
    without "The write-only attributes of a block print the same way in every run."
    wrong With remedy "Pay no attention to the `~` before a write-only attribute: it does not mean that the value \
        changes.";

FORGET_THEN_CREATE "forget-then-create" SourceBuilt
    terraform "" opentofu "1.12.0.." case "plans/forget-then-create"
    with "A replacement under `destroy = false` has the symbol `./+`, a line in the legend, and a comment that the \
        older instance will not be destroyed. It counts as one to add and one to forget."
    without "There is no action that forgets an object and then creates its replacement.";

FORGET_REASON "forget-reason" SourceBuilt
    terraform "" opentofu "1.12.0.." case "plans/forget-reason"
    with "A resource that is forgotten because of `lifecycle.destroy = false` gives that as its reason."
    without "The comment on a forgotten resource does not depend on why it is forgotten.";

IMPORT_ONLY_SOURCE "import-only-source" SourceBuilt
    terraform "" opentofu "1.12.0.." case "plans/import-only-source"
    with "A resource that is imported with no other change says where it is imported from."
    without "A resource that is imported with no other change says only that it will be imported.";

IMPORT_IDENTITY "import-identity" SourceBuilt
    terraform "" opentofu "1.12.0.." case "plans/import-identity"
    with "An import by identity prints the identity as JSON in the resource's comment."
    without "An import by identity does not print the identity.";
}
