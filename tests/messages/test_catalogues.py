"""Each catalogue is held to the templates in the source."""

import re

import pytest

from boardgen.catalogues import catalogue_files
from support.message_templates import calls, fields, missing, stale, translations

every_language = pytest.mark.parametrize("language", catalogue_files())


def test_the_page_has_its_five_other_languages():
    assert set(catalogue_files()) >= {"de", "fr", "es", "it", "nl"}


def test_each_template_is_written_out_and_given_just_its_values():
    assert [call.place for call in calls() if call.template is None or call.is_in_f_string] == []
    for call in calls():
        printed, choosing = fields(call.template)
        assert {name for name, _ in printed} | choosing == call.names, call.place


@every_language
def test_a_translation_has_its_templates_values(language):
    """It may choose plural forms by any of them, or by none."""
    for template, translation in translations(language).items():
        (printed, choosing), (own_printed, own_choosing) = fields(template), fields(translation)
        assert own_printed == printed, translation
        assert own_choosing <= choosing | {name for name, _ in printed}, translation


@every_language
def test_what_is_typed_into_a_file_stays_english(language):
    for template, translation in translations(language).items():
        assert sorted(re.findall("`[^`]*`", translation)) == sorted(re.findall("`[^`]*`", template)), translation


@every_language
def test_nothing_is_missing_and_nothing_is_stale(language):
    """`python tests/support/message_templates.py` lists what to add and to drop."""
    assert missing(language) == []
    assert stale(language) == []
