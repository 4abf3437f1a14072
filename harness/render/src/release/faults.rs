//! The rows for what is wrong in the newest Terraform's text. `faithful` lacks them all.

rows! { FAULTS from super::changes::CHANGES.len();

COLOUR_TAGS_IN_COMMENTS "colour-tags-in-comments" Fault Confirmed
    terraform ".." opentofu ".." case "faults/colour-tags-in-comments"
    "A colour name in brackets, such as `[red]`, vanishes from an address or import ID, or becomes that colour.";
}
