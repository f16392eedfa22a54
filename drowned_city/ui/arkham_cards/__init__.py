"""The dialogs that bring campaigns over from Arkham Cards."""
