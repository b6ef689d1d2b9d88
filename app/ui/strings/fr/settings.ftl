settings-faulty = { $path } : { $faults } Les autres réglages s’appliquent. En attendant la correction, aucun changement n’est enregistré.
setting-bad = Ligne { $line } : { $key } ne peut pas valoir { $found }. Valeurs possibles : { $takes }.
setting-text = { $max } caractères au plus, entre guillemets
setting-number = de { $min } à { $max }
setting-repeated = Ligne { $line } : { $key } est déjà réglé à la ligne { $earlier }.
setting-stray = Ligne { $line } : écris-la sous la forme clé = valeur.
setting-not-utf8 = Ligne { $line } : enregistre le fichier en UTF-8.
