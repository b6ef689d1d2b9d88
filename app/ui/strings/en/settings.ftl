settings-faulty = { $path }: { $faults } The other settings hold. Until that is mended, changes are not saved.
setting-bad = Line { $line }: { $key } cannot be { $found }. It takes { $takes }.
setting-text = up to { $max } characters, in quotes
setting-number = { $min } to { $max }
setting-repeated = Line { $line }: { $key } is already set on line { $earlier }.
setting-stray = Line { $line }: write it as key = value.
setting-not-utf8 = Line { $line }: save the file as UTF-8.
