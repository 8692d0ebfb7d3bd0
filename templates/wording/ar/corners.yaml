entry: المدخل
entry_brief: ادخل من لونك
own: خانات اللاعب
own_brief: للبيادق التي تحمل هذا الرمز فقط
sealed: خانة معلَّمة
sealed_brief: لا تسري إلا على صاحب رمزها
