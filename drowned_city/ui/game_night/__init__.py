"""What follows the table whichever page is open: the wakeful screen, the draw's sound, the phones and the TV."""
