# Written by `planproof generate`. Do not edit.

case "string.absent-to-absent" {
  title  = "in list: string, absent to absent"
  schema = { revision = number, x = list(string) }
  before = { revision = 1, x = ["kept"] }
  after  = { revision = 2, x = ["kept"] }
}

case "string.absent-to-null" {
  title  = "in list: string, absent to null"
  schema = { x = list(string) }
  before = { x = ["kept"] }
  after  = { x = ["kept", null] }
}

case "string.absent-to-empty" {
  title  = "in list: string, absent to empty"
  schema = { x = list(string) }
  before = { x = ["kept"] }
  after  = { x = ["kept", ""] }
}

case "string.absent-to-known" {
  title  = "in list: string, absent to known"
  schema = { x = list(string) }
  before = { x = ["kept"] }
  after  = { x = ["kept", "old"] }
}

case "string.absent-to-changed" {
  title  = "in list: string, absent to changed"
  schema = { x = list(string) }
  before = { x = ["kept"] }
  after  = { x = ["kept", "new"] }
}

case "string.absent-to-unknown" {
  title  = "in list: string, absent to unknown"
  schema = { x = list(string) }
  before = { x = ["kept"] }
  after  = { x = ["kept", unknown(string)] }
}

case "string.absent-to-sensitive" {
  title  = "in list: string, absent to sensitive"
  schema = { x = list(string) }
  before = { x = ["kept"] }
  after  = { x = ["kept", sensitive("old")] }
}

case "string.null-to-absent" {
  title  = "in list: string, null to absent"
  schema = { x = list(string) }
  before = { x = ["kept", null] }
  after  = { x = ["kept"] }
}

case "string.null-to-null" {
  title  = "in list: string, null to null"
  schema = { revision = number, x = list(string) }
  before = { revision = 1, x = ["kept", null] }
  after  = { revision = 2, x = ["kept", null] }
}

case "string.null-to-empty" {
  title  = "in list: string, null to empty"
  schema = { x = list(string) }
  before = { x = ["kept", null] }
  after  = { x = ["kept", ""] }
}

case "string.null-to-known" {
  title  = "in list: string, null to known"
  schema = { x = list(string) }
  before = { x = ["kept", null] }
  after  = { x = ["kept", "old"] }
}

case "string.null-to-changed" {
  title  = "in list: string, null to changed"
  schema = { x = list(string) }
  before = { x = ["kept", null] }
  after  = { x = ["kept", "new"] }
}

case "string.null-to-unknown" {
  title  = "in list: string, null to unknown"
  schema = { x = list(string) }
  before = { x = ["kept", null] }
  after  = { x = ["kept", unknown(string)] }
}

case "string.null-to-sensitive" {
  title  = "in list: string, null to sensitive"
  schema = { x = list(string) }
  before = { x = ["kept", null] }
  after  = { x = ["kept", sensitive("old")] }
}

case "string.empty-to-absent" {
  title  = "in list: string, empty to absent"
  schema = { x = list(string) }
  before = { x = ["kept", ""] }
  after  = { x = ["kept"] }
}

case "string.empty-to-null" {
  title  = "in list: string, empty to null"
  schema = { x = list(string) }
  before = { x = ["kept", ""] }
  after  = { x = ["kept", null] }
}

case "string.empty-to-empty" {
  title  = "in list: string, empty to empty"
  schema = { revision = number, x = list(string) }
  before = { revision = 1, x = ["kept", ""] }
  after  = { revision = 2, x = ["kept", ""] }
}

case "string.empty-to-known" {
  title  = "in list: string, empty to known"
  schema = { x = list(string) }
  before = { x = ["kept", ""] }
  after  = { x = ["kept", "old"] }
}

case "string.empty-to-changed" {
  title  = "in list: string, empty to changed"
  schema = { x = list(string) }
  before = { x = ["kept", ""] }
  after  = { x = ["kept", "new"] }
}

case "string.empty-to-unknown" {
  title  = "in list: string, empty to unknown"
  schema = { x = list(string) }
  before = { x = ["kept", ""] }
  after  = { x = ["kept", unknown(string)] }
}

case "string.empty-to-sensitive" {
  title  = "in list: string, empty to sensitive"
  schema = { x = list(string) }
  before = { x = ["kept", ""] }
  after  = { x = ["kept", sensitive("old")] }
}

case "string.known-to-absent" {
  title  = "in list: string, known to absent"
  schema = { x = list(string) }
  before = { x = ["kept", "old"] }
  after  = { x = ["kept"] }
}

case "string.known-to-null" {
  title  = "in list: string, known to null"
  schema = { x = list(string) }
  before = { x = ["kept", "old"] }
  after  = { x = ["kept", null] }
}

case "string.known-to-empty" {
  title  = "in list: string, known to empty"
  schema = { x = list(string) }
  before = { x = ["kept", "old"] }
  after  = { x = ["kept", ""] }
}

case "string.known-to-known" {
  title  = "in list: string, known to known"
  schema = { revision = number, x = list(string) }
  before = { revision = 1, x = ["kept", "old"] }
  after  = { revision = 2, x = ["kept", "old"] }
}

case "string.known-to-changed" {
  title  = "in list: string, known to changed"
  schema = { x = list(string) }
  before = { x = ["kept", "old"] }
  after  = { x = ["kept", "new"] }
}

case "string.known-to-unknown" {
  title  = "in list: string, known to unknown"
  schema = { x = list(string) }
  before = { x = ["kept", "old"] }
  after  = { x = ["kept", unknown(string)] }
}

case "string.known-to-sensitive" {
  title  = "in list: string, known to sensitive"
  schema = { x = list(string) }
  before = { x = ["kept", "old"] }
  after  = { x = ["kept", sensitive("old")] }
}

case "string.sensitive-to-absent" {
  title  = "in list: string, sensitive to absent"
  schema = { x = list(string) }
  before = { x = ["kept", sensitive("old")] }
  after  = { x = ["kept"] }
}

case "string.sensitive-to-null" {
  title  = "in list: string, sensitive to null"
  schema = { x = list(string) }
  before = { x = ["kept", sensitive("old")] }
  after  = { x = ["kept", null] }
}

case "string.sensitive-to-empty" {
  title  = "in list: string, sensitive to empty"
  schema = { x = list(string) }
  before = { x = ["kept", sensitive("old")] }
  after  = { x = ["kept", ""] }
}

case "string.sensitive-to-known" {
  title  = "in list: string, sensitive to known"
  schema = { x = list(string) }
  before = { x = ["kept", sensitive("old")] }
  after  = { x = ["kept", "old"] }
}

case "string.sensitive-to-changed" {
  title  = "in list: string, sensitive to changed"
  schema = { x = list(string) }
  before = { x = ["kept", sensitive("old")] }
  after  = { x = ["kept", "new"] }
}

case "string.sensitive-to-unknown" {
  title  = "in list: string, sensitive to unknown"
  schema = { x = list(string) }
  before = { x = ["kept", sensitive("old")] }
  after  = { x = ["kept", unknown(string)] }
}

case "string.sensitive-to-sensitive" {
  title  = "in list: string, sensitive to sensitive"
  schema = { revision = number, x = list(string) }
  before = { revision = 1, x = ["kept", sensitive("old")] }
  after  = { revision = 2, x = ["kept", sensitive("old")] }
}

case "number.absent-to-absent" {
  title  = "in list: number, absent to absent"
  schema = { revision = number, x = list(number) }
  before = { revision = 1, x = [1] }
  after  = { revision = 2, x = [1] }
}

case "number.absent-to-null" {
  title  = "in list: number, absent to null"
  schema = { x = list(number) }
  before = { x = [1] }
  after  = { x = [1, null] }
}

case "number.absent-to-empty" {
  title  = "in list: number, absent to empty"
  schema = { x = list(number) }
  before = { x = [1] }
  after  = { x = [1, 0] }
}

case "number.absent-to-known" {
  title  = "in list: number, absent to known"
  schema = { x = list(number) }
  before = { x = [1] }
  after  = { x = [1, 2] }
}

case "number.absent-to-changed" {
  title  = "in list: number, absent to changed"
  schema = { x = list(number) }
  before = { x = [1] }
  after  = { x = [1, 3] }
}

case "number.absent-to-unknown" {
  title  = "in list: number, absent to unknown"
  schema = { x = list(number) }
  before = { x = [1] }
  after  = { x = [1, unknown(number)] }
}

case "number.absent-to-sensitive" {
  title  = "in list: number, absent to sensitive"
  schema = { x = list(number) }
  before = { x = [1] }
  after  = { x = [1, sensitive(2)] }
}

case "number.null-to-absent" {
  title  = "in list: number, null to absent"
  schema = { x = list(number) }
  before = { x = [1, null] }
  after  = { x = [1] }
}

case "number.null-to-null" {
  title  = "in list: number, null to null"
  schema = { revision = number, x = list(number) }
  before = { revision = 1, x = [1, null] }
  after  = { revision = 2, x = [1, null] }
}

case "number.null-to-empty" {
  title  = "in list: number, null to empty"
  schema = { x = list(number) }
  before = { x = [1, null] }
  after  = { x = [1, 0] }
}

case "number.null-to-known" {
  title  = "in list: number, null to known"
  schema = { x = list(number) }
  before = { x = [1, null] }
  after  = { x = [1, 2] }
}

case "number.null-to-changed" {
  title  = "in list: number, null to changed"
  schema = { x = list(number) }
  before = { x = [1, null] }
  after  = { x = [1, 3] }
}

case "number.null-to-unknown" {
  title  = "in list: number, null to unknown"
  schema = { x = list(number) }
  before = { x = [1, null] }
  after  = { x = [1, unknown(number)] }
}

case "number.null-to-sensitive" {
  title  = "in list: number, null to sensitive"
  schema = { x = list(number) }
  before = { x = [1, null] }
  after  = { x = [1, sensitive(2)] }
}

case "number.empty-to-absent" {
  title  = "in list: number, empty to absent"
  schema = { x = list(number) }
  before = { x = [1, 0] }
  after  = { x = [1] }
}

case "number.empty-to-null" {
  title  = "in list: number, empty to null"
  schema = { x = list(number) }
  before = { x = [1, 0] }
  after  = { x = [1, null] }
}

case "number.empty-to-empty" {
  title  = "in list: number, empty to empty"
  schema = { revision = number, x = list(number) }
  before = { revision = 1, x = [1, 0] }
  after  = { revision = 2, x = [1, 0] }
}

case "number.empty-to-known" {
  title  = "in list: number, empty to known"
  schema = { x = list(number) }
  before = { x = [1, 0] }
  after  = { x = [1, 2] }
}

case "number.empty-to-changed" {
  title  = "in list: number, empty to changed"
  schema = { x = list(number) }
  before = { x = [1, 0] }
  after  = { x = [1, 3] }
}

case "number.empty-to-unknown" {
  title  = "in list: number, empty to unknown"
  schema = { x = list(number) }
  before = { x = [1, 0] }
  after  = { x = [1, unknown(number)] }
}

case "number.empty-to-sensitive" {
  title  = "in list: number, empty to sensitive"
  schema = { x = list(number) }
  before = { x = [1, 0] }
  after  = { x = [1, sensitive(2)] }
}

case "number.known-to-absent" {
  title  = "in list: number, known to absent"
  schema = { x = list(number) }
  before = { x = [1, 2] }
  after  = { x = [1] }
}

case "number.known-to-null" {
  title  = "in list: number, known to null"
  schema = { x = list(number) }
  before = { x = [1, 2] }
  after  = { x = [1, null] }
}

case "number.known-to-empty" {
  title  = "in list: number, known to empty"
  schema = { x = list(number) }
  before = { x = [1, 2] }
  after  = { x = [1, 0] }
}

case "number.known-to-known" {
  title  = "in list: number, known to known"
  schema = { revision = number, x = list(number) }
  before = { revision = 1, x = [1, 2] }
  after  = { revision = 2, x = [1, 2] }
}

case "number.known-to-changed" {
  title  = "in list: number, known to changed"
  schema = { x = list(number) }
  before = { x = [1, 2] }
  after  = { x = [1, 3] }
}

case "number.known-to-unknown" {
  title  = "in list: number, known to unknown"
  schema = { x = list(number) }
  before = { x = [1, 2] }
  after  = { x = [1, unknown(number)] }
}

case "number.known-to-sensitive" {
  title  = "in list: number, known to sensitive"
  schema = { x = list(number) }
  before = { x = [1, 2] }
  after  = { x = [1, sensitive(2)] }
}

case "number.sensitive-to-absent" {
  title  = "in list: number, sensitive to absent"
  schema = { x = list(number) }
  before = { x = [1, sensitive(2)] }
  after  = { x = [1] }
}

case "number.sensitive-to-null" {
  title  = "in list: number, sensitive to null"
  schema = { x = list(number) }
  before = { x = [1, sensitive(2)] }
  after  = { x = [1, null] }
}

case "number.sensitive-to-empty" {
  title  = "in list: number, sensitive to empty"
  schema = { x = list(number) }
  before = { x = [1, sensitive(2)] }
  after  = { x = [1, 0] }
}

case "number.sensitive-to-known" {
  title  = "in list: number, sensitive to known"
  schema = { x = list(number) }
  before = { x = [1, sensitive(2)] }
  after  = { x = [1, 2] }
}

case "number.sensitive-to-changed" {
  title  = "in list: number, sensitive to changed"
  schema = { x = list(number) }
  before = { x = [1, sensitive(2)] }
  after  = { x = [1, 3] }
}

case "number.sensitive-to-unknown" {
  title  = "in list: number, sensitive to unknown"
  schema = { x = list(number) }
  before = { x = [1, sensitive(2)] }
  after  = { x = [1, unknown(number)] }
}

case "number.sensitive-to-sensitive" {
  title  = "in list: number, sensitive to sensitive"
  schema = { revision = number, x = list(number) }
  before = { revision = 1, x = [1, sensitive(2)] }
  after  = { revision = 2, x = [1, sensitive(2)] }
}

case "bool.absent-to-absent" {
  title  = "in list: bool, absent to absent"
  schema = { revision = number, x = list(bool) }
  before = { revision = 1, x = [false] }
  after  = { revision = 2, x = [false] }
}

case "bool.absent-to-null" {
  title  = "in list: bool, absent to null"
  schema = { x = list(bool) }
  before = { x = [false] }
  after  = { x = [false, null] }
}

case "bool.absent-to-known" {
  title  = "in list: bool, absent to known"
  schema = { x = list(bool) }
  before = { x = [false] }
  after  = { x = [false, false] }
}

case "bool.absent-to-changed" {
  title  = "in list: bool, absent to changed"
  schema = { x = list(bool) }
  before = { x = [false] }
  after  = { x = [false, true] }
}

case "bool.absent-to-unknown" {
  title  = "in list: bool, absent to unknown"
  schema = { x = list(bool) }
  before = { x = [false] }
  after  = { x = [false, unknown(bool)] }
}

case "bool.absent-to-sensitive" {
  title  = "in list: bool, absent to sensitive"
  schema = { x = list(bool) }
  before = { x = [false] }
  after  = { x = [false, sensitive(false)] }
}

case "bool.null-to-absent" {
  title  = "in list: bool, null to absent"
  schema = { x = list(bool) }
  before = { x = [false, null] }
  after  = { x = [false] }
}

case "bool.null-to-null" {
  title  = "in list: bool, null to null"
  schema = { revision = number, x = list(bool) }
  before = { revision = 1, x = [false, null] }
  after  = { revision = 2, x = [false, null] }
}

case "bool.null-to-known" {
  title  = "in list: bool, null to known"
  schema = { x = list(bool) }
  before = { x = [false, null] }
  after  = { x = [false, false] }
}

case "bool.null-to-changed" {
  title  = "in list: bool, null to changed"
  schema = { x = list(bool) }
  before = { x = [false, null] }
  after  = { x = [false, true] }
}

case "bool.null-to-unknown" {
  title  = "in list: bool, null to unknown"
  schema = { x = list(bool) }
  before = { x = [false, null] }
  after  = { x = [false, unknown(bool)] }
}

case "bool.null-to-sensitive" {
  title  = "in list: bool, null to sensitive"
  schema = { x = list(bool) }
  before = { x = [false, null] }
  after  = { x = [false, sensitive(false)] }
}

case "bool.known-to-absent" {
  title  = "in list: bool, known to absent"
  schema = { x = list(bool) }
  before = { x = [false, false] }
  after  = { x = [false] }
}

case "bool.known-to-null" {
  title  = "in list: bool, known to null"
  schema = { x = list(bool) }
  before = { x = [false, false] }
  after  = { x = [false, null] }
}

case "bool.known-to-known" {
  title  = "in list: bool, known to known"
  schema = { revision = number, x = list(bool) }
  before = { revision = 1, x = [false, false] }
  after  = { revision = 2, x = [false, false] }
}

case "bool.known-to-changed" {
  title  = "in list: bool, known to changed"
  schema = { x = list(bool) }
  before = { x = [false, false] }
  after  = { x = [false, true] }
}

case "bool.known-to-unknown" {
  title  = "in list: bool, known to unknown"
  schema = { x = list(bool) }
  before = { x = [false, false] }
  after  = { x = [false, unknown(bool)] }
}

case "bool.known-to-sensitive" {
  title  = "in list: bool, known to sensitive"
  schema = { x = list(bool) }
  before = { x = [false, false] }
  after  = { x = [false, sensitive(false)] }
}

case "bool.sensitive-to-absent" {
  title  = "in list: bool, sensitive to absent"
  schema = { x = list(bool) }
  before = { x = [false, sensitive(false)] }
  after  = { x = [false] }
}

case "bool.sensitive-to-null" {
  title  = "in list: bool, sensitive to null"
  schema = { x = list(bool) }
  before = { x = [false, sensitive(false)] }
  after  = { x = [false, null] }
}

case "bool.sensitive-to-known" {
  title  = "in list: bool, sensitive to known"
  schema = { x = list(bool) }
  before = { x = [false, sensitive(false)] }
  after  = { x = [false, false] }
}

case "bool.sensitive-to-changed" {
  title  = "in list: bool, sensitive to changed"
  schema = { x = list(bool) }
  before = { x = [false, sensitive(false)] }
  after  = { x = [false, true] }
}

case "bool.sensitive-to-unknown" {
  title  = "in list: bool, sensitive to unknown"
  schema = { x = list(bool) }
  before = { x = [false, sensitive(false)] }
  after  = { x = [false, unknown(bool)] }
}

case "bool.sensitive-to-sensitive" {
  title  = "in list: bool, sensitive to sensitive"
  schema = { revision = number, x = list(bool) }
  before = { revision = 1, x = [false, sensitive(false)] }
  after  = { revision = 2, x = [false, sensitive(false)] }
}

case "any.absent-to-absent" {
  title  = "in list: any, absent to absent"
  schema = { revision = number, x = list(any) }
  before = { revision = 1, x = ["kept"] }
  after  = { revision = 2, x = ["kept"] }
}

case "any.absent-to-null" {
  title  = "in list: any, absent to null"
  schema = { x = list(any) }
  before = { x = ["kept"] }
  after  = { x = ["kept", null] }
}

case "any.absent-to-empty" {
  title  = "in list: any, absent to empty"
  schema = { x = list(any) }
  before = { x = ["kept"] }
  after  = { x = ["kept", ""] }
}

case "any.absent-to-known" {
  title  = "in list: any, absent to known"
  schema = { x = list(any) }
  before = { x = ["kept"] }
  after  = { x = ["kept", "old"] }
}

case "any.absent-to-changed" {
  title  = "in list: any, absent to changed"
  schema = { x = list(any) }
  before = { x = ["kept"] }
  after  = { x = ["kept", "new"] }
}

case "any.absent-to-unknown" {
  title  = "in list: any, absent to unknown"
  schema = { x = list(any) }
  before = { x = ["kept"] }
  after  = { x = ["kept", unknown()] }
}

case "any.absent-to-sensitive" {
  title  = "in list: any, absent to sensitive"
  schema = { x = list(any) }
  before = { x = ["kept"] }
  after  = { x = ["kept", sensitive("old")] }
}

case "any.null-to-absent" {
  title  = "in list: any, null to absent"
  schema = { x = list(any) }
  before = { x = ["kept", null] }
  after  = { x = ["kept"] }
}

case "any.null-to-null" {
  title  = "in list: any, null to null"
  schema = { revision = number, x = list(any) }
  before = { revision = 1, x = ["kept", null] }
  after  = { revision = 2, x = ["kept", null] }
}

case "any.null-to-empty" {
  title  = "in list: any, null to empty"
  schema = { x = list(any) }
  before = { x = ["kept", null] }
  after  = { x = ["kept", ""] }
}

case "any.null-to-known" {
  title  = "in list: any, null to known"
  schema = { x = list(any) }
  before = { x = ["kept", null] }
  after  = { x = ["kept", "old"] }
}

case "any.null-to-changed" {
  title  = "in list: any, null to changed"
  schema = { x = list(any) }
  before = { x = ["kept", null] }
  after  = { x = ["kept", "new"] }
}

case "any.null-to-unknown" {
  title  = "in list: any, null to unknown"
  schema = { x = list(any) }
  before = { x = ["kept", null] }
  after  = { x = ["kept", unknown()] }
}

case "any.null-to-sensitive" {
  title  = "in list: any, null to sensitive"
  schema = { x = list(any) }
  before = { x = ["kept", null] }
  after  = { x = ["kept", sensitive("old")] }
}

case "any.empty-to-absent" {
  title  = "in list: any, empty to absent"
  schema = { x = list(any) }
  before = { x = ["kept", ""] }
  after  = { x = ["kept"] }
}

case "any.empty-to-null" {
  title  = "in list: any, empty to null"
  schema = { x = list(any) }
  before = { x = ["kept", ""] }
  after  = { x = ["kept", null] }
}

case "any.empty-to-empty" {
  title  = "in list: any, empty to empty"
  schema = { revision = number, x = list(any) }
  before = { revision = 1, x = ["kept", ""] }
  after  = { revision = 2, x = ["kept", ""] }
}

case "any.empty-to-known" {
  title  = "in list: any, empty to known"
  schema = { x = list(any) }
  before = { x = ["kept", ""] }
  after  = { x = ["kept", "old"] }
}

case "any.empty-to-changed" {
  title  = "in list: any, empty to changed"
  schema = { x = list(any) }
  before = { x = ["kept", ""] }
  after  = { x = ["kept", "new"] }
}

case "any.empty-to-unknown" {
  title  = "in list: any, empty to unknown"
  schema = { x = list(any) }
  before = { x = ["kept", ""] }
  after  = { x = ["kept", unknown()] }
}

case "any.empty-to-sensitive" {
  title  = "in list: any, empty to sensitive"
  schema = { x = list(any) }
  before = { x = ["kept", ""] }
  after  = { x = ["kept", sensitive("old")] }
}

case "any.known-to-absent" {
  title  = "in list: any, known to absent"
  schema = { x = list(any) }
  before = { x = ["kept", "old"] }
  after  = { x = ["kept"] }
}

case "any.known-to-null" {
  title  = "in list: any, known to null"
  schema = { x = list(any) }
  before = { x = ["kept", "old"] }
  after  = { x = ["kept", null] }
}

case "any.known-to-empty" {
  title  = "in list: any, known to empty"
  schema = { x = list(any) }
  before = { x = ["kept", "old"] }
  after  = { x = ["kept", ""] }
}

case "any.known-to-known" {
  title  = "in list: any, known to known"
  schema = { revision = number, x = list(any) }
  before = { revision = 1, x = ["kept", "old"] }
  after  = { revision = 2, x = ["kept", "old"] }
}

case "any.known-to-changed" {
  title  = "in list: any, known to changed"
  schema = { x = list(any) }
  before = { x = ["kept", "old"] }
  after  = { x = ["kept", "new"] }
}

case "any.known-to-unknown" {
  title  = "in list: any, known to unknown"
  schema = { x = list(any) }
  before = { x = ["kept", "old"] }
  after  = { x = ["kept", unknown()] }
}

case "any.known-to-sensitive" {
  title  = "in list: any, known to sensitive"
  schema = { x = list(any) }
  before = { x = ["kept", "old"] }
  after  = { x = ["kept", sensitive("old")] }
}

case "any.sensitive-to-absent" {
  title  = "in list: any, sensitive to absent"
  schema = { x = list(any) }
  before = { x = ["kept", sensitive("old")] }
  after  = { x = ["kept"] }
}

case "any.sensitive-to-null" {
  title  = "in list: any, sensitive to null"
  schema = { x = list(any) }
  before = { x = ["kept", sensitive("old")] }
  after  = { x = ["kept", null] }
}

case "any.sensitive-to-empty" {
  title  = "in list: any, sensitive to empty"
  schema = { x = list(any) }
  before = { x = ["kept", sensitive("old")] }
  after  = { x = ["kept", ""] }
}

case "any.sensitive-to-known" {
  title  = "in list: any, sensitive to known"
  schema = { x = list(any) }
  before = { x = ["kept", sensitive("old")] }
  after  = { x = ["kept", "old"] }
}

case "any.sensitive-to-changed" {
  title  = "in list: any, sensitive to changed"
  schema = { x = list(any) }
  before = { x = ["kept", sensitive("old")] }
  after  = { x = ["kept", "new"] }
}

case "any.sensitive-to-unknown" {
  title  = "in list: any, sensitive to unknown"
  schema = { x = list(any) }
  before = { x = ["kept", sensitive("old")] }
  after  = { x = ["kept", unknown()] }
}

case "any.sensitive-to-sensitive" {
  title  = "in list: any, sensitive to sensitive"
  schema = { revision = number, x = list(any) }
  before = { revision = 1, x = ["kept", sensitive("old")] }
  after  = { revision = 2, x = ["kept", sensitive("old")] }
}

case "create.null" {
  title  = "in list: create, null"
  schema = { x = list(string) }
  after  = { x = ["kept", null] }
}

case "delete.null" {
  title  = "in list: delete, null"
  schema = { x = list(string) }
  before = { x = ["kept", null] }
}

case "create.empty" {
  title  = "in list: create, empty"
  schema = { x = list(string) }
  after  = { x = ["kept", ""] }
}

case "delete.empty" {
  title  = "in list: delete, empty"
  schema = { x = list(string) }
  before = { x = ["kept", ""] }
}

case "create.known" {
  title  = "in list: create, known"
  schema = { x = list(string) }
  after  = { x = ["kept", "old"] }
}

case "delete.known" {
  title  = "in list: delete, known"
  schema = { x = list(string) }
  before = { x = ["kept", "old"] }
}

case "create.unknown" {
  title  = "in list: create, unknown"
  schema = { x = list(string) }
  after  = { x = ["kept", unknown(string)] }
}

case "create.sensitive" {
  title  = "in list: create, sensitive"
  schema = { x = list(string) }
  after  = { x = ["kept", sensitive("old")] }
}

case "delete.sensitive" {
  title  = "in list: delete, sensitive"
  schema = { x = list(string) }
  before = { x = ["kept", sensitive("old")] }
}

case "replace.known-to-changed" {
  title   = "in list: replace, known to changed"
  schema  = { x = list(string) }
  before  = { x = ["kept", "old"] }
  after   = { x = ["kept", "new"] }
  replace = [x[1]]
}

case "replace.known-to-unknown" {
  title   = "in list: replace, known to unknown"
  schema  = { x = list(string) }
  before  = { x = ["kept", "old"] }
  after   = { x = ["kept", unknown(string)] }
  replace = [x[1]]
}

case "replace.known-to-null" {
  title   = "in list: replace, known to null"
  schema  = { x = list(string) }
  before  = { x = ["kept", "old"] }
  after   = { x = ["kept", null] }
  replace = [x[1]]
}

case "replace.known-to-absent" {
  title   = "in list: replace, known to absent"
  schema  = { x = list(string) }
  before  = { x = ["kept", "old"] }
  after   = { x = ["kept"] }
  replace = [x[1]]
}

case "replace.absent-to-known" {
  title   = "in list: replace, absent to known"
  schema  = { x = list(string) }
  before  = { x = ["kept"] }
  after   = { x = ["kept", "old"] }
  replace = [x[1]]
}

case "replace.sensitive-to-changed" {
  title   = "in list: replace, sensitive to changed"
  schema  = { x = list(string) }
  before  = { x = ["kept", sensitive("old")] }
  after   = { x = ["kept", "new"] }
  replace = [x[1]]
}

case "modern.empty-to-known" {
  title  = "in list: modern, empty to known"
  schema = { modern = any, x = list(string) }
  before = { x = ["kept", ""] }
  after  = { x = ["kept", "old"] }
}

case "modern.known-to-empty" {
  title  = "in list: modern, known to empty"
  schema = { modern = any, x = list(string) }
  before = { x = ["kept", "old"] }
  after  = { x = ["kept", ""] }
}

case "modern.empty-to-null" {
  title  = "in list: modern, empty to null"
  schema = { modern = any, x = list(string) }
  before = { x = ["kept", ""] }
  after  = { x = ["kept", null] }
}

case "modern.empty-to-unknown" {
  title  = "in list: modern, empty to unknown"
  schema = { modern = any, x = list(string) }
  before = { x = ["kept", ""] }
  after  = { x = ["kept", unknown(string)] }
}

case "modern.empty-to-empty" {
  title  = "in list: modern, empty to empty"
  schema = { modern = any, revision = number, x = list(string) }
  before = { revision = 1, x = ["kept", ""] }
  after  = { revision = 2, x = ["kept", ""] }
}
