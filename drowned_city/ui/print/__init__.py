"""Drawing on paper and in PDFs."""
