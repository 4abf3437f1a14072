s/element/item/
s/->/=>/
s/Plan:/Sum:/
s/\[33m/[35m/g
