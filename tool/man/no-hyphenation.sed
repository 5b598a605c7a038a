# Disable hyphenation, and line filling in the examples, so that options and
# commands can be copied from a manual page.
/^\.TH /a .nh\n.ad l
/^\\f(CW\$ /{
  s/-/\\-/g
  s/.*/.nf\n&\n.fi/
}
