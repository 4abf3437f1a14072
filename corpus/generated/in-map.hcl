# Written by `planproof generate`. Do not edit.

case "string.absent-to-absent" {
  title  = "in map: string, absent to absent"
  schema = { revision = number, x = map(string) }
  before = { revision = 1, x = { k = "kept" } }
  after  = { revision = 2, x = { k = "kept" } }
}

case "string.absent-to-null" {
  title  = "in map: string, absent to null"
  schema = { x = map(string) }
  before = { x = { k = "kept" } }
  after  = { x = { k = "kept", v = null } }
}

case "string.absent-to-empty" {
  title  = "in map: string, absent to empty"
  schema = { x = map(string) }
  before = { x = { k = "kept" } }
  after  = { x = { k = "kept", v = "" } }
}

case "string.absent-to-known" {
  title  = "in map: string, absent to known"
  schema = { x = map(string) }
  before = { x = { k = "kept" } }
  after  = { x = { k = "kept", v = "old" } }
}

case "string.absent-to-changed" {
  title  = "in map: string, absent to changed"
  schema = { x = map(string) }
  before = { x = { k = "kept" } }
  after  = { x = { k = "kept", v = "new" } }
}

case "string.absent-to-unknown" {
  title  = "in map: string, absent to unknown"
  schema = { x = map(string) }
  before = { x = { k = "kept" } }
  after  = { x = { k = "kept", v = unknown(string) } }
}

case "string.absent-to-sensitive" {
  title  = "in map: string, absent to sensitive"
  schema = { x = map(string) }
  before = { x = { k = "kept" } }
  after  = { x = { k = "kept", v = sensitive("old") } }
}

case "string.null-to-absent" {
  title  = "in map: string, null to absent"
  schema = { x = map(string) }
  before = { x = { k = "kept", v = null } }
  after  = { x = { k = "kept" } }
}

case "string.null-to-null" {
  title  = "in map: string, null to null"
  schema = { revision = number, x = map(string) }
  before = { revision = 1, x = { k = "kept", v = null } }
  after  = { revision = 2, x = { k = "kept", v = null } }
}

case "string.null-to-empty" {
  title  = "in map: string, null to empty"
  schema = { x = map(string) }
  before = { x = { k = "kept", v = null } }
  after  = { x = { k = "kept", v = "" } }
}

case "string.null-to-known" {
  title  = "in map: string, null to known"
  schema = { x = map(string) }
  before = { x = { k = "kept", v = null } }
  after  = { x = { k = "kept", v = "old" } }
}

case "string.null-to-changed" {
  title  = "in map: string, null to changed"
  schema = { x = map(string) }
  before = { x = { k = "kept", v = null } }
  after  = { x = { k = "kept", v = "new" } }
}

case "string.null-to-unknown" {
  title  = "in map: string, null to unknown"
  schema = { x = map(string) }
  before = { x = { k = "kept", v = null } }
  after  = { x = { k = "kept", v = unknown(string) } }
}

case "string.null-to-sensitive" {
  title  = "in map: string, null to sensitive"
  schema = { x = map(string) }
  before = { x = { k = "kept", v = null } }
  after  = { x = { k = "kept", v = sensitive("old") } }
}

case "string.empty-to-absent" {
  title  = "in map: string, empty to absent"
  schema = { x = map(string) }
  before = { x = { k = "kept", v = "" } }
  after  = { x = { k = "kept" } }
}

case "string.empty-to-null" {
  title  = "in map: string, empty to null"
  schema = { x = map(string) }
  before = { x = { k = "kept", v = "" } }
  after  = { x = { k = "kept", v = null } }
}

case "string.empty-to-empty" {
  title  = "in map: string, empty to empty"
  schema = { revision = number, x = map(string) }
  before = { revision = 1, x = { k = "kept", v = "" } }
  after  = { revision = 2, x = { k = "kept", v = "" } }
}

case "string.empty-to-known" {
  title  = "in map: string, empty to known"
  schema = { x = map(string) }
  before = { x = { k = "kept", v = "" } }
  after  = { x = { k = "kept", v = "old" } }
}

case "string.empty-to-changed" {
  title  = "in map: string, empty to changed"
  schema = { x = map(string) }
  before = { x = { k = "kept", v = "" } }
  after  = { x = { k = "kept", v = "new" } }
}

case "string.empty-to-unknown" {
  title  = "in map: string, empty to unknown"
  schema = { x = map(string) }
  before = { x = { k = "kept", v = "" } }
  after  = { x = { k = "kept", v = unknown(string) } }
}

case "string.empty-to-sensitive" {
  title  = "in map: string, empty to sensitive"
  schema = { x = map(string) }
  before = { x = { k = "kept", v = "" } }
  after  = { x = { k = "kept", v = sensitive("old") } }
}

case "string.known-to-absent" {
  title  = "in map: string, known to absent"
  schema = { x = map(string) }
  before = { x = { k = "kept", v = "old" } }
  after  = { x = { k = "kept" } }
}

case "string.known-to-null" {
  title  = "in map: string, known to null"
  schema = { x = map(string) }
  before = { x = { k = "kept", v = "old" } }
  after  = { x = { k = "kept", v = null } }
}

case "string.known-to-empty" {
  title  = "in map: string, known to empty"
  schema = { x = map(string) }
  before = { x = { k = "kept", v = "old" } }
  after  = { x = { k = "kept", v = "" } }
}

case "string.known-to-known" {
  title  = "in map: string, known to known"
  schema = { revision = number, x = map(string) }
  before = { revision = 1, x = { k = "kept", v = "old" } }
  after  = { revision = 2, x = { k = "kept", v = "old" } }
}

case "string.known-to-changed" {
  title  = "in map: string, known to changed"
  schema = { x = map(string) }
  before = { x = { k = "kept", v = "old" } }
  after  = { x = { k = "kept", v = "new" } }
}

case "string.known-to-unknown" {
  title  = "in map: string, known to unknown"
  schema = { x = map(string) }
  before = { x = { k = "kept", v = "old" } }
  after  = { x = { k = "kept", v = unknown(string) } }
}

case "string.known-to-sensitive" {
  title  = "in map: string, known to sensitive"
  schema = { x = map(string) }
  before = { x = { k = "kept", v = "old" } }
  after  = { x = { k = "kept", v = sensitive("old") } }
}

case "string.sensitive-to-absent" {
  title  = "in map: string, sensitive to absent"
  schema = { x = map(string) }
  before = { x = { k = "kept", v = sensitive("old") } }
  after  = { x = { k = "kept" } }
}

case "string.sensitive-to-null" {
  title  = "in map: string, sensitive to null"
  schema = { x = map(string) }
  before = { x = { k = "kept", v = sensitive("old") } }
  after  = { x = { k = "kept", v = null } }
}

case "string.sensitive-to-empty" {
  title  = "in map: string, sensitive to empty"
  schema = { x = map(string) }
  before = { x = { k = "kept", v = sensitive("old") } }
  after  = { x = { k = "kept", v = "" } }
}

case "string.sensitive-to-known" {
  title  = "in map: string, sensitive to known"
  schema = { x = map(string) }
  before = { x = { k = "kept", v = sensitive("old") } }
  after  = { x = { k = "kept", v = "old" } }
}

case "string.sensitive-to-changed" {
  title  = "in map: string, sensitive to changed"
  schema = { x = map(string) }
  before = { x = { k = "kept", v = sensitive("old") } }
  after  = { x = { k = "kept", v = "new" } }
}

case "string.sensitive-to-unknown" {
  title  = "in map: string, sensitive to unknown"
  schema = { x = map(string) }
  before = { x = { k = "kept", v = sensitive("old") } }
  after  = { x = { k = "kept", v = unknown(string) } }
}

case "string.sensitive-to-sensitive" {
  title  = "in map: string, sensitive to sensitive"
  schema = { revision = number, x = map(string) }
  before = { revision = 1, x = { k = "kept", v = sensitive("old") } }
  after  = { revision = 2, x = { k = "kept", v = sensitive("old") } }
}

case "number.absent-to-absent" {
  title  = "in map: number, absent to absent"
  schema = { revision = number, x = map(number) }
  before = { revision = 1, x = { k = 1 } }
  after  = { revision = 2, x = { k = 1 } }
}

case "number.absent-to-null" {
  title  = "in map: number, absent to null"
  schema = { x = map(number) }
  before = { x = { k = 1 } }
  after  = { x = { k = 1, v = null } }
}

case "number.absent-to-empty" {
  title  = "in map: number, absent to empty"
  schema = { x = map(number) }
  before = { x = { k = 1 } }
  after  = { x = { k = 1, v = 0 } }
}

case "number.absent-to-known" {
  title  = "in map: number, absent to known"
  schema = { x = map(number) }
  before = { x = { k = 1 } }
  after  = { x = { k = 1, v = 2 } }
}

case "number.absent-to-changed" {
  title  = "in map: number, absent to changed"
  schema = { x = map(number) }
  before = { x = { k = 1 } }
  after  = { x = { k = 1, v = 3 } }
}

case "number.absent-to-unknown" {
  title  = "in map: number, absent to unknown"
  schema = { x = map(number) }
  before = { x = { k = 1 } }
  after  = { x = { k = 1, v = unknown(number) } }
}

case "number.absent-to-sensitive" {
  title  = "in map: number, absent to sensitive"
  schema = { x = map(number) }
  before = { x = { k = 1 } }
  after  = { x = { k = 1, v = sensitive(2) } }
}

case "number.null-to-absent" {
  title  = "in map: number, null to absent"
  schema = { x = map(number) }
  before = { x = { k = 1, v = null } }
  after  = { x = { k = 1 } }
}

case "number.null-to-null" {
  title  = "in map: number, null to null"
  schema = { revision = number, x = map(number) }
  before = { revision = 1, x = { k = 1, v = null } }
  after  = { revision = 2, x = { k = 1, v = null } }
}

case "number.null-to-empty" {
  title  = "in map: number, null to empty"
  schema = { x = map(number) }
  before = { x = { k = 1, v = null } }
  after  = { x = { k = 1, v = 0 } }
}

case "number.null-to-known" {
  title  = "in map: number, null to known"
  schema = { x = map(number) }
  before = { x = { k = 1, v = null } }
  after  = { x = { k = 1, v = 2 } }
}

case "number.null-to-changed" {
  title  = "in map: number, null to changed"
  schema = { x = map(number) }
  before = { x = { k = 1, v = null } }
  after  = { x = { k = 1, v = 3 } }
}

case "number.null-to-unknown" {
  title  = "in map: number, null to unknown"
  schema = { x = map(number) }
  before = { x = { k = 1, v = null } }
  after  = { x = { k = 1, v = unknown(number) } }
}

case "number.null-to-sensitive" {
  title  = "in map: number, null to sensitive"
  schema = { x = map(number) }
  before = { x = { k = 1, v = null } }
  after  = { x = { k = 1, v = sensitive(2) } }
}

case "number.empty-to-absent" {
  title  = "in map: number, empty to absent"
  schema = { x = map(number) }
  before = { x = { k = 1, v = 0 } }
  after  = { x = { k = 1 } }
}

case "number.empty-to-null" {
  title  = "in map: number, empty to null"
  schema = { x = map(number) }
  before = { x = { k = 1, v = 0 } }
  after  = { x = { k = 1, v = null } }
}

case "number.empty-to-empty" {
  title  = "in map: number, empty to empty"
  schema = { revision = number, x = map(number) }
  before = { revision = 1, x = { k = 1, v = 0 } }
  after  = { revision = 2, x = { k = 1, v = 0 } }
}

case "number.empty-to-known" {
  title  = "in map: number, empty to known"
  schema = { x = map(number) }
  before = { x = { k = 1, v = 0 } }
  after  = { x = { k = 1, v = 2 } }
}

case "number.empty-to-changed" {
  title  = "in map: number, empty to changed"
  schema = { x = map(number) }
  before = { x = { k = 1, v = 0 } }
  after  = { x = { k = 1, v = 3 } }
}

case "number.empty-to-unknown" {
  title  = "in map: number, empty to unknown"
  schema = { x = map(number) }
  before = { x = { k = 1, v = 0 } }
  after  = { x = { k = 1, v = unknown(number) } }
}

case "number.empty-to-sensitive" {
  title  = "in map: number, empty to sensitive"
  schema = { x = map(number) }
  before = { x = { k = 1, v = 0 } }
  after  = { x = { k = 1, v = sensitive(2) } }
}

case "number.known-to-absent" {
  title  = "in map: number, known to absent"
  schema = { x = map(number) }
  before = { x = { k = 1, v = 2 } }
  after  = { x = { k = 1 } }
}

case "number.known-to-null" {
  title  = "in map: number, known to null"
  schema = { x = map(number) }
  before = { x = { k = 1, v = 2 } }
  after  = { x = { k = 1, v = null } }
}

case "number.known-to-empty" {
  title  = "in map: number, known to empty"
  schema = { x = map(number) }
  before = { x = { k = 1, v = 2 } }
  after  = { x = { k = 1, v = 0 } }
}

case "number.known-to-known" {
  title  = "in map: number, known to known"
  schema = { revision = number, x = map(number) }
  before = { revision = 1, x = { k = 1, v = 2 } }
  after  = { revision = 2, x = { k = 1, v = 2 } }
}

case "number.known-to-changed" {
  title  = "in map: number, known to changed"
  schema = { x = map(number) }
  before = { x = { k = 1, v = 2 } }
  after  = { x = { k = 1, v = 3 } }
}

case "number.known-to-unknown" {
  title  = "in map: number, known to unknown"
  schema = { x = map(number) }
  before = { x = { k = 1, v = 2 } }
  after  = { x = { k = 1, v = unknown(number) } }
}

case "number.known-to-sensitive" {
  title  = "in map: number, known to sensitive"
  schema = { x = map(number) }
  before = { x = { k = 1, v = 2 } }
  after  = { x = { k = 1, v = sensitive(2) } }
}

case "number.sensitive-to-absent" {
  title  = "in map: number, sensitive to absent"
  schema = { x = map(number) }
  before = { x = { k = 1, v = sensitive(2) } }
  after  = { x = { k = 1 } }
}

case "number.sensitive-to-null" {
  title  = "in map: number, sensitive to null"
  schema = { x = map(number) }
  before = { x = { k = 1, v = sensitive(2) } }
  after  = { x = { k = 1, v = null } }
}

case "number.sensitive-to-empty" {
  title  = "in map: number, sensitive to empty"
  schema = { x = map(number) }
  before = { x = { k = 1, v = sensitive(2) } }
  after  = { x = { k = 1, v = 0 } }
}

case "number.sensitive-to-known" {
  title  = "in map: number, sensitive to known"
  schema = { x = map(number) }
  before = { x = { k = 1, v = sensitive(2) } }
  after  = { x = { k = 1, v = 2 } }
}

case "number.sensitive-to-changed" {
  title  = "in map: number, sensitive to changed"
  schema = { x = map(number) }
  before = { x = { k = 1, v = sensitive(2) } }
  after  = { x = { k = 1, v = 3 } }
}

case "number.sensitive-to-unknown" {
  title  = "in map: number, sensitive to unknown"
  schema = { x = map(number) }
  before = { x = { k = 1, v = sensitive(2) } }
  after  = { x = { k = 1, v = unknown(number) } }
}

case "number.sensitive-to-sensitive" {
  title  = "in map: number, sensitive to sensitive"
  schema = { revision = number, x = map(number) }
  before = { revision = 1, x = { k = 1, v = sensitive(2) } }
  after  = { revision = 2, x = { k = 1, v = sensitive(2) } }
}

case "bool.absent-to-absent" {
  title  = "in map: bool, absent to absent"
  schema = { revision = number, x = map(bool) }
  before = { revision = 1, x = { k = false } }
  after  = { revision = 2, x = { k = false } }
}

case "bool.absent-to-null" {
  title  = "in map: bool, absent to null"
  schema = { x = map(bool) }
  before = { x = { k = false } }
  after  = { x = { k = false, v = null } }
}

case "bool.absent-to-known" {
  title  = "in map: bool, absent to known"
  schema = { x = map(bool) }
  before = { x = { k = false } }
  after  = { x = { k = false, v = false } }
}

case "bool.absent-to-changed" {
  title  = "in map: bool, absent to changed"
  schema = { x = map(bool) }
  before = { x = { k = false } }
  after  = { x = { k = false, v = true } }
}

case "bool.absent-to-unknown" {
  title  = "in map: bool, absent to unknown"
  schema = { x = map(bool) }
  before = { x = { k = false } }
  after  = { x = { k = false, v = unknown(bool) } }
}

case "bool.absent-to-sensitive" {
  title  = "in map: bool, absent to sensitive"
  schema = { x = map(bool) }
  before = { x = { k = false } }
  after  = { x = { k = false, v = sensitive(false) } }
}

case "bool.null-to-absent" {
  title  = "in map: bool, null to absent"
  schema = { x = map(bool) }
  before = { x = { k = false, v = null } }
  after  = { x = { k = false } }
}

case "bool.null-to-null" {
  title  = "in map: bool, null to null"
  schema = { revision = number, x = map(bool) }
  before = { revision = 1, x = { k = false, v = null } }
  after  = { revision = 2, x = { k = false, v = null } }
}

case "bool.null-to-known" {
  title  = "in map: bool, null to known"
  schema = { x = map(bool) }
  before = { x = { k = false, v = null } }
  after  = { x = { k = false, v = false } }
}

case "bool.null-to-changed" {
  title  = "in map: bool, null to changed"
  schema = { x = map(bool) }
  before = { x = { k = false, v = null } }
  after  = { x = { k = false, v = true } }
}

case "bool.null-to-unknown" {
  title  = "in map: bool, null to unknown"
  schema = { x = map(bool) }
  before = { x = { k = false, v = null } }
  after  = { x = { k = false, v = unknown(bool) } }
}

case "bool.null-to-sensitive" {
  title  = "in map: bool, null to sensitive"
  schema = { x = map(bool) }
  before = { x = { k = false, v = null } }
  after  = { x = { k = false, v = sensitive(false) } }
}

case "bool.known-to-absent" {
  title  = "in map: bool, known to absent"
  schema = { x = map(bool) }
  before = { x = { k = false, v = false } }
  after  = { x = { k = false } }
}

case "bool.known-to-null" {
  title  = "in map: bool, known to null"
  schema = { x = map(bool) }
  before = { x = { k = false, v = false } }
  after  = { x = { k = false, v = null } }
}

case "bool.known-to-known" {
  title  = "in map: bool, known to known"
  schema = { revision = number, x = map(bool) }
  before = { revision = 1, x = { k = false, v = false } }
  after  = { revision = 2, x = { k = false, v = false } }
}

case "bool.known-to-changed" {
  title  = "in map: bool, known to changed"
  schema = { x = map(bool) }
  before = { x = { k = false, v = false } }
  after  = { x = { k = false, v = true } }
}

case "bool.known-to-unknown" {
  title  = "in map: bool, known to unknown"
  schema = { x = map(bool) }
  before = { x = { k = false, v = false } }
  after  = { x = { k = false, v = unknown(bool) } }
}

case "bool.known-to-sensitive" {
  title  = "in map: bool, known to sensitive"
  schema = { x = map(bool) }
  before = { x = { k = false, v = false } }
  after  = { x = { k = false, v = sensitive(false) } }
}

case "bool.sensitive-to-absent" {
  title  = "in map: bool, sensitive to absent"
  schema = { x = map(bool) }
  before = { x = { k = false, v = sensitive(false) } }
  after  = { x = { k = false } }
}

case "bool.sensitive-to-null" {
  title  = "in map: bool, sensitive to null"
  schema = { x = map(bool) }
  before = { x = { k = false, v = sensitive(false) } }
  after  = { x = { k = false, v = null } }
}

case "bool.sensitive-to-known" {
  title  = "in map: bool, sensitive to known"
  schema = { x = map(bool) }
  before = { x = { k = false, v = sensitive(false) } }
  after  = { x = { k = false, v = false } }
}

case "bool.sensitive-to-changed" {
  title  = "in map: bool, sensitive to changed"
  schema = { x = map(bool) }
  before = { x = { k = false, v = sensitive(false) } }
  after  = { x = { k = false, v = true } }
}

case "bool.sensitive-to-unknown" {
  title  = "in map: bool, sensitive to unknown"
  schema = { x = map(bool) }
  before = { x = { k = false, v = sensitive(false) } }
  after  = { x = { k = false, v = unknown(bool) } }
}

case "bool.sensitive-to-sensitive" {
  title  = "in map: bool, sensitive to sensitive"
  schema = { revision = number, x = map(bool) }
  before = { revision = 1, x = { k = false, v = sensitive(false) } }
  after  = { revision = 2, x = { k = false, v = sensitive(false) } }
}

case "any.absent-to-absent" {
  title  = "in map: any, absent to absent"
  schema = { revision = number, x = map(any) }
  before = { revision = 1, x = { k = "kept" } }
  after  = { revision = 2, x = { k = "kept" } }
}

case "any.absent-to-null" {
  title  = "in map: any, absent to null"
  schema = { x = map(any) }
  before = { x = { k = "kept" } }
  after  = { x = { k = "kept", v = null } }
}

case "any.absent-to-empty" {
  title  = "in map: any, absent to empty"
  schema = { x = map(any) }
  before = { x = { k = "kept" } }
  after  = { x = { k = "kept", v = "" } }
}

case "any.absent-to-known" {
  title  = "in map: any, absent to known"
  schema = { x = map(any) }
  before = { x = { k = "kept" } }
  after  = { x = { k = "kept", v = "old" } }
}

case "any.absent-to-changed" {
  title  = "in map: any, absent to changed"
  schema = { x = map(any) }
  before = { x = { k = "kept" } }
  after  = { x = { k = "kept", v = "new" } }
}

case "any.absent-to-unknown" {
  title  = "in map: any, absent to unknown"
  schema = { x = map(any) }
  before = { x = { k = "kept" } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "any.absent-to-sensitive" {
  title  = "in map: any, absent to sensitive"
  schema = { x = map(any) }
  before = { x = { k = "kept" } }
  after  = { x = { k = "kept", v = sensitive("old") } }
}

case "any.null-to-absent" {
  title  = "in map: any, null to absent"
  schema = { x = map(any) }
  before = { x = { k = "kept", v = null } }
  after  = { x = { k = "kept" } }
}

case "any.null-to-null" {
  title  = "in map: any, null to null"
  schema = { revision = number, x = map(any) }
  before = { revision = 1, x = { k = "kept", v = null } }
  after  = { revision = 2, x = { k = "kept", v = null } }
}

case "any.null-to-empty" {
  title  = "in map: any, null to empty"
  schema = { x = map(any) }
  before = { x = { k = "kept", v = null } }
  after  = { x = { k = "kept", v = "" } }
}

case "any.null-to-known" {
  title  = "in map: any, null to known"
  schema = { x = map(any) }
  before = { x = { k = "kept", v = null } }
  after  = { x = { k = "kept", v = "old" } }
}

case "any.null-to-changed" {
  title  = "in map: any, null to changed"
  schema = { x = map(any) }
  before = { x = { k = "kept", v = null } }
  after  = { x = { k = "kept", v = "new" } }
}

case "any.null-to-unknown" {
  title  = "in map: any, null to unknown"
  schema = { x = map(any) }
  before = { x = { k = "kept", v = null } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "any.null-to-sensitive" {
  title  = "in map: any, null to sensitive"
  schema = { x = map(any) }
  before = { x = { k = "kept", v = null } }
  after  = { x = { k = "kept", v = sensitive("old") } }
}

case "any.empty-to-absent" {
  title  = "in map: any, empty to absent"
  schema = { x = map(any) }
  before = { x = { k = "kept", v = "" } }
  after  = { x = { k = "kept" } }
}

case "any.empty-to-null" {
  title  = "in map: any, empty to null"
  schema = { x = map(any) }
  before = { x = { k = "kept", v = "" } }
  after  = { x = { k = "kept", v = null } }
}

case "any.empty-to-empty" {
  title  = "in map: any, empty to empty"
  schema = { revision = number, x = map(any) }
  before = { revision = 1, x = { k = "kept", v = "" } }
  after  = { revision = 2, x = { k = "kept", v = "" } }
}

case "any.empty-to-known" {
  title  = "in map: any, empty to known"
  schema = { x = map(any) }
  before = { x = { k = "kept", v = "" } }
  after  = { x = { k = "kept", v = "old" } }
}

case "any.empty-to-changed" {
  title  = "in map: any, empty to changed"
  schema = { x = map(any) }
  before = { x = { k = "kept", v = "" } }
  after  = { x = { k = "kept", v = "new" } }
}

case "any.empty-to-unknown" {
  title  = "in map: any, empty to unknown"
  schema = { x = map(any) }
  before = { x = { k = "kept", v = "" } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "any.empty-to-sensitive" {
  title  = "in map: any, empty to sensitive"
  schema = { x = map(any) }
  before = { x = { k = "kept", v = "" } }
  after  = { x = { k = "kept", v = sensitive("old") } }
}

case "any.known-to-absent" {
  title  = "in map: any, known to absent"
  schema = { x = map(any) }
  before = { x = { k = "kept", v = "old" } }
  after  = { x = { k = "kept" } }
}

case "any.known-to-null" {
  title  = "in map: any, known to null"
  schema = { x = map(any) }
  before = { x = { k = "kept", v = "old" } }
  after  = { x = { k = "kept", v = null } }
}

case "any.known-to-empty" {
  title  = "in map: any, known to empty"
  schema = { x = map(any) }
  before = { x = { k = "kept", v = "old" } }
  after  = { x = { k = "kept", v = "" } }
}

case "any.known-to-known" {
  title  = "in map: any, known to known"
  schema = { revision = number, x = map(any) }
  before = { revision = 1, x = { k = "kept", v = "old" } }
  after  = { revision = 2, x = { k = "kept", v = "old" } }
}

case "any.known-to-changed" {
  title  = "in map: any, known to changed"
  schema = { x = map(any) }
  before = { x = { k = "kept", v = "old" } }
  after  = { x = { k = "kept", v = "new" } }
}

case "any.known-to-unknown" {
  title  = "in map: any, known to unknown"
  schema = { x = map(any) }
  before = { x = { k = "kept", v = "old" } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "any.known-to-sensitive" {
  title  = "in map: any, known to sensitive"
  schema = { x = map(any) }
  before = { x = { k = "kept", v = "old" } }
  after  = { x = { k = "kept", v = sensitive("old") } }
}

case "any.sensitive-to-absent" {
  title  = "in map: any, sensitive to absent"
  schema = { x = map(any) }
  before = { x = { k = "kept", v = sensitive("old") } }
  after  = { x = { k = "kept" } }
}

case "any.sensitive-to-null" {
  title  = "in map: any, sensitive to null"
  schema = { x = map(any) }
  before = { x = { k = "kept", v = sensitive("old") } }
  after  = { x = { k = "kept", v = null } }
}

case "any.sensitive-to-empty" {
  title  = "in map: any, sensitive to empty"
  schema = { x = map(any) }
  before = { x = { k = "kept", v = sensitive("old") } }
  after  = { x = { k = "kept", v = "" } }
}

case "any.sensitive-to-known" {
  title  = "in map: any, sensitive to known"
  schema = { x = map(any) }
  before = { x = { k = "kept", v = sensitive("old") } }
  after  = { x = { k = "kept", v = "old" } }
}

case "any.sensitive-to-changed" {
  title  = "in map: any, sensitive to changed"
  schema = { x = map(any) }
  before = { x = { k = "kept", v = sensitive("old") } }
  after  = { x = { k = "kept", v = "new" } }
}

case "any.sensitive-to-unknown" {
  title  = "in map: any, sensitive to unknown"
  schema = { x = map(any) }
  before = { x = { k = "kept", v = sensitive("old") } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "any.sensitive-to-sensitive" {
  title  = "in map: any, sensitive to sensitive"
  schema = { revision = number, x = map(any) }
  before = { revision = 1, x = { k = "kept", v = sensitive("old") } }
  after  = { revision = 2, x = { k = "kept", v = sensitive("old") } }
}

case "create.null" {
  title  = "in map: create, null"
  schema = { x = map(string) }
  after  = { x = { k = "kept", v = null } }
}

case "delete.null" {
  title  = "in map: delete, null"
  schema = { x = map(string) }
  before = { x = { k = "kept", v = null } }
}

case "create.empty" {
  title  = "in map: create, empty"
  schema = { x = map(string) }
  after  = { x = { k = "kept", v = "" } }
}

case "delete.empty" {
  title  = "in map: delete, empty"
  schema = { x = map(string) }
  before = { x = { k = "kept", v = "" } }
}

case "create.known" {
  title  = "in map: create, known"
  schema = { x = map(string) }
  after  = { x = { k = "kept", v = "old" } }
}

case "delete.known" {
  title  = "in map: delete, known"
  schema = { x = map(string) }
  before = { x = { k = "kept", v = "old" } }
}

case "create.unknown" {
  title  = "in map: create, unknown"
  schema = { x = map(string) }
  after  = { x = { k = "kept", v = unknown(string) } }
}

case "create.sensitive" {
  title  = "in map: create, sensitive"
  schema = { x = map(string) }
  after  = { x = { k = "kept", v = sensitive("old") } }
}

case "delete.sensitive" {
  title  = "in map: delete, sensitive"
  schema = { x = map(string) }
  before = { x = { k = "kept", v = sensitive("old") } }
}

case "replace.known-to-changed" {
  title   = "in map: replace, known to changed"
  schema  = { x = map(string) }
  before  = { x = { k = "kept", v = "old" } }
  after   = { x = { k = "kept", v = "new" } }
  replace = [x.v]
}

case "replace.known-to-unknown" {
  title   = "in map: replace, known to unknown"
  schema  = { x = map(string) }
  before  = { x = { k = "kept", v = "old" } }
  after   = { x = { k = "kept", v = unknown(string) } }
  replace = [x.v]
}

case "replace.known-to-null" {
  title   = "in map: replace, known to null"
  schema  = { x = map(string) }
  before  = { x = { k = "kept", v = "old" } }
  after   = { x = { k = "kept", v = null } }
  replace = [x.v]
}

case "replace.known-to-absent" {
  title   = "in map: replace, known to absent"
  schema  = { x = map(string) }
  before  = { x = { k = "kept", v = "old" } }
  after   = { x = { k = "kept" } }
  replace = [x.v]
}

case "replace.absent-to-known" {
  title   = "in map: replace, absent to known"
  schema  = { x = map(string) }
  before  = { x = { k = "kept" } }
  after   = { x = { k = "kept", v = "old" } }
  replace = [x.v]
}

case "replace.sensitive-to-changed" {
  title   = "in map: replace, sensitive to changed"
  schema  = { x = map(string) }
  before  = { x = { k = "kept", v = sensitive("old") } }
  after   = { x = { k = "kept", v = "new" } }
  replace = [x.v]
}

case "modern.empty-to-known" {
  title  = "in map: modern, empty to known"
  schema = { modern = any, x = map(string) }
  before = { x = { k = "kept", v = "" } }
  after  = { x = { k = "kept", v = "old" } }
}

case "modern.known-to-empty" {
  title  = "in map: modern, known to empty"
  schema = { modern = any, x = map(string) }
  before = { x = { k = "kept", v = "old" } }
  after  = { x = { k = "kept", v = "" } }
}

case "modern.empty-to-null" {
  title  = "in map: modern, empty to null"
  schema = { modern = any, x = map(string) }
  before = { x = { k = "kept", v = "" } }
  after  = { x = { k = "kept", v = null } }
}

case "modern.empty-to-unknown" {
  title  = "in map: modern, empty to unknown"
  schema = { modern = any, x = map(string) }
  before = { x = { k = "kept", v = "" } }
  after  = { x = { k = "kept", v = unknown(string) } }
}

case "modern.empty-to-empty" {
  title  = "in map: modern, empty to empty"
  schema = { modern = any, revision = number, x = map(string) }
  before = { revision = 1, x = { k = "kept", v = "" } }
  after  = { revision = 2, x = { k = "kept", v = "" } }
}
