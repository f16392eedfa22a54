"""What follows the table whichever page is open: the wakeful screen, the draw's sound and the TV."""
