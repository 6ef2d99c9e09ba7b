#include "slideshow.h"

#include "language.h"

namespace snake {

SlideShow::SlideShow(std::shared_ptr<const Course> course) : m_course(std::move(course))
{
    for (const Place place : m_course->places()) {
        const StepText text = m_course->stepText(place, currentLanguage());
        if (Question::in(text, Question::Kind::Prediction))
            m_slides << Slide{place, Slide::Kind::Prediction};
        m_slides << Slide{place, Slide::Kind::Run};
        if (Question::in(text, Question::Kind::Review))
            m_slides << Slide{place, Slide::Kind::Question} << Slide{place, Slide::Kind::Answer};
    }
}

std::optional<Slide> SlideShow::neighbour(int distance) const
{
    const qsizetype index = m_index + distance;
    return index >= 0 && index < m_slides.size() ? std::optional(m_slides[index]) : std::nullopt;
}

std::optional<Question> SlideShow::question() const
{
    const Slide slide = current();
    const bool closes = slide.kind == Slide::Kind::Question || slide.kind == Slide::Kind::Answer;
    return Question::in(m_course->stepText(slide.place, currentLanguage()),
                        closes ? Question::Kind::Review : Question::Kind::Prediction);
}

bool SlideShow::move(int distance)
{
    if (!neighbour(distance))
        return false;
    m_index += distance;
    return true;
}

void SlideShow::goTo(Place place)
{
    const auto found = std::ranges::find(m_slides, place, &Slide::place);
    m_index = found == m_slides.end() ? 0 : found - m_slides.begin();
}

void SlideShow::replaceCourse(std::shared_ptr<const Course> course)
{
    const Slide slide{course->placeLike(*m_course, current().place), current().kind};
    *this = SlideShow(std::move(course));
    goTo(slide.place);
    m_index = std::max(m_index, m_slides.indexOf(slide));
}

} // namespace snake
