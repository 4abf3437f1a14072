# Instance keys that hold the tags with which releases colour their own comments.

case "foreground" {
  title  = "A key holds the tag of every colour"
  schema = { v = string }
  key    = "[black]0[red]1[green]2[yellow]3[blue]4[magenta]5[cyan]6[light_gray]7[default]8[dark_gray]9[light_red]10[light_green]11[light_yellow]12[light_blue]13[light_magenta]14[light_cyan]15[white]16"
  after  = { v = "a" }
}

case "background" {
  title  = "A key holds the tag of every background"
  schema = { v = string }
  key    = "[_black_]0[_red_]1[_green_]2[_yellow_]3[_blue_]4[_magenta_]5[_cyan_]6[_light_gray_]7[_default_]8[_dark_gray_]9[_light_red_]10[_light_green_]11[_light_yellow_]12[_light_blue_]13[_light_magenta_]14[_light_cyan_]15[_white_]16"
  after  = { v = "a" }
}

case "styles" {
  title  = "A key holds the tag of every style"
  schema = { v = string }
  key    = "[bold]0[dim]1[underline]2[blink_slow]3[blink_fast]4[invert]5[hidden]6[reset_bold]7[reset]8"
  after  = { v = "a" }
}

case "near-misses" {
  title  = "A key holds words in brackets that are not tags"
  schema = { v = string }
  key    = "[Red]0[_red]1[red_]2[_bold_]3[]4[[red]]5[orange]6"
  after  = { v = "a" }
}
