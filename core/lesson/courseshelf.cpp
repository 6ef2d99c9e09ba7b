#include "courseshelf.h"

#include "courseloader.h"

namespace snake {

QStringList CourseShelf::ids() const
{
    return builtInCourseIds();
}

std::shared_ptr<const Course> CourseShelf::course(const QString &id) const
{
    const QString known = ids().contains(id) ? id : ids().first();
    std::shared_ptr<const Course> &course = m_builtIn[known];
    if (!course)
        course = std::make_shared<Course>(*loadCourse(builtInCourseFolder(known)));
    return course;
}

} // namespace snake
