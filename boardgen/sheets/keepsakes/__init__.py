"""What makes a kit a present: a box or an envelope that fits its pieces, and a certificate for the winner."""

from boardgen.sheets.keepsakes.box_pages import box_sheets
from boardgen.sheets.keepsakes.certificate import certificate_sheet
from boardgen.sheets.keepsakes.envelope_page import envelope_sheet
from boardgen.sheets.keepsakes.made_pieces import made_pieces

__all__ = ["box_sheets", "certificate_sheet", "envelope_sheet", "made_pieces"]
