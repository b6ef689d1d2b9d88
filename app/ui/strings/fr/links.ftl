tab-all = Pages
tab-waiting = { $name } : { $count } en attente

link-to-player = Copier le lien du profil
link-to-board = Copier son lien
link-to-referral = Copier mon lien de parrain
link-offers-club = Ce lien mène au club ci-dessous. Ne t’y connecte que si tu fais confiance à qui te l’a envoyé.
link-other-club = Ce lien est celui d’un autre club que le tien. Si tu t’y connectes, ta session t’attendra dans le tien.
link-imposed-club = Ce lien est celui du club à l’adresse { $url }, et PLAFEE a été lancé avec un autre.
link-stay = L’ouvrir dans mon club
link-sponsor = { $name } t’invite au club, et sera ton parrain.
