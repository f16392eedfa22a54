"""The checklists between two game nights, as the Overview and the Guide page show them."""
