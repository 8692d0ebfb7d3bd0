marked: 'انتبه إلى: {{ subjects | join(" · ") }}'
gone: ما حُذف من هذه النسخة
